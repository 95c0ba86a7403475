"""From an sdist to a wheel to a fresh environment, as a user's install goes."""

import os
import shutil
import sys
import tarfile

import pytest

from tests.engine import machines

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX permissions"),
]


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    sdist = machines.build("sdist", folder / "sdist")
    with tarfile.open(sdist) as archive:
        assert not [name for name in archive.getnames() if "/engine/lib/" in name]
        archive.extractall(folder / "source", filter="data")
    (source,) = (folder / "source").iterdir()
    wheel = machines.build("wheel", folder / "wheel", source=source)
    shutil.rmtree(source)
    machines.HOST.run("-m", "venv", folder / "venv")
    machines.Python([folder / "venv/bin/python"], {}).run("-m", "pip", "install", wheel)
    return folder / "venv"


def test_no_compiler_is_installed(environment):
    listed = machines.Python([environment / "bin/python"], {}).run("-m", "pip", "freeze")
    names = {line.replace("==", " ").split()[0].lower() for line in listed.splitlines()}
    assert "quintile" in names
    assert names.isdisjoint({"numba", "llvmlite", "ziglang"})


def test_a_hint_needs_nowhere_to_write(environment, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("QUINTILE_", "XDG_"))]:
        monkeypatch.delenv(name)
    # Root obeys permissions only once it has given up its capabilities.
    limits = ["--bounding-set=-all", "--inh-caps=-all"]
    humble = [machines.tool("setpriv"), *limits] if os.geteuid() == 0 else []
    user = machines.Python(humble, {"HOME": str(tmp_path)})
    user.run("chmod", "-R", "a-w", environment, tmp_path)
    try:
        for folder in (environment, tmp_path):
            with pytest.raises(AssertionError, match="Permission denied"):
                user.run(environment / "bin/python", "-c", "open('probe', 'w')", cwd=folder)
        hint = user.run(environment / "bin/quintile", "hint", "crane=bygbg", cwd=tmp_path)
    finally:
        user.run("chmod", "-R", "u+w", environment, tmp_path)
    assert "SHARE" in hint.upper()
