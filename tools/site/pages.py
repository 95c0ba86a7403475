"""The site's files: the pages' own under a versioned folder, and the service worker."""

import base64
import hashlib
import json

from quintile.web.application import CONTENT_POLICY, PAGES
from tools.programs import BuildError, npm_packages
from tools.site import files, supplies
from tools.site.bundling import bundled, with_one_style_sheet
from tools.site.files import PACKAGE, Files, under
from tools.site.home_screen import icons, manifest
from tools.site.modules import STANDARD
from tools.site.packing import Packed

_SERVICE_WORKER = "service-worker.js"
# Some hosts serve .mjs as plain bytes, which browsers refuse as modules.
_OF_PYODIDE = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_CHARSET = '<meta charset="utf-8" />'
_HEAD = f"""{_CHARSET}
    <meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}" />
    <link rel="manifest" href="/manifest.json" />
    <link rel="apple-touch-icon" href="/static/site/icon-180.png" />
    <link rel="license" href="/static/site/licenses.txt" />"""
_STYLES = '<link rel="stylesheet"'
# It starts the worker, so it waits for no style sheet. It needs only the links above it.
_CLIENT = '<script type="module" async src="/static/site/client.js" data-answers></script>'


def site_files(packed: Packed, licenses: bytes) -> Files:
    source = npm_packages() / "pyodide"
    pyodide = {name: (source / theirs).read_bytes() for name, theirs in _OF_PYODIDE.items()}
    pyodide_folder = f"files/pyodide-{files.digest(pyodide)}"
    built = {
        "codePacks": list(packed.code),
        "puzzlesPack": next(iter(packed.puzzles)),
        "libraries": packed.libraries,
        "pyodide": f"{pyodide_folder}/",
        "standardLibrary": f"/{STANDARD}",
        "pyodideInfo": json.loads((source / "pyodide-lock.json").read_bytes())["info"],
    }

    own = files.read(PACKAGE / "site" / "static")
    del own["built.d.ts"]
    built["code"] = files.digest(pyodide | packed.code | packed.compiled | own)
    own |= icons()
    own["licenses.txt"] = licenses
    own["built.js"] = _exports(built=built, recorded=packed.recorded)
    static = with_one_style_sheet(files.read(PACKAGE / "web" / "static")) | under("site", own)
    static["index.html"] = _with_head(static["index.html"].decode()).encode()
    version = files.digest(static | {"bundler": supplies.ESBUILD.encode()})
    static["site/built.js"] += _exports(version=version)
    shell, script = static.pop("index.html").decode(), static.pop(f"site/{_SERVICE_WORKER}")

    folder = f"static-{version}"
    shell = shell.replace('="/static/', f'="/{folder}/')
    shells = {"root": shell.replace('="/', '="./'), "page": shell.replace('="/', '="../')}
    needed = under(folder, bundled(static)) | under(pyodide_folder, pyodide)
    needed |= packed.code | packed.compiled | packed.puzzles | packed.later
    offline = {
        "version": version,
        "pages": [f"{page}/" for page in PAGES],
        "shells": shells,
        "manifest": manifest(folder),
        "needed": _digests(needed),
        "optional": _digests(packed.optional),
    }
    return {
        **under(folder, static),  # the modules stay beside their bundles, to be read and tested
        **needed,
        **packed.optional,
        **{f"{page}/index.html": shells["page"].encode() for page in PAGES},
        "index.html": shells["root"].encode(),
        "licenses.txt": licenses,
        "manifest.json": json.dumps(manifest(folder), indent=1).encode(),
        _SERVICE_WORKER: f"const BUILT = {json.dumps(offline)};\n\n".encode() + script,
    }


def _with_head(shell: str) -> str:
    for old, new in ((_CHARSET, _HEAD), (_STYLES, f"{_CLIENT}\n    {_STYLES}")):
        if old not in shell:
            raise BuildError(f"The pages' index.html must have {old}.")
        shell = shell.replace(old, new, 1)
    return shell


def _exports(**values: object) -> bytes:
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())
    return "".join(lines).encode()


def _digests(held: Files) -> dict[str, str]:
    return {
        name: base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in held.items()
    }
