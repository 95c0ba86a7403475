"""Wheels, and Pythons to run them on: ARM's under qemu-user, and Windows's under Wine."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[2]
_KEPT = ROOT / "build" / "pythons"
_VERSION, _GLIBC = "3.11", 34
SECONDS = 900
_PROCESS_PRNG = """
extern "advapi32" fn SystemFunction036(buffer: [*]u8, size: u32) u8;
export fn ProcessPrng(buffer: [*]u8, size: usize) c_int {
    return SystemFunction036(buffer, @intCast(size));
}
"""


class Python(NamedTuple):
    command: list
    variables: dict

    def where(self, **variables):
        return self._replace(variables=self.variables | variables)

    @contextmanager
    def started(self, *arguments, cwd=ROOT):
        # Ours would change which package runs, or hide a fault of encoding.
        inherited = {key: text for key, text in os.environ.items() if not key.startswith("PYTHON")}
        inherited.pop("QUINTILE_ENGINE", None)
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command, environment = [*self.command, *arguments], inherited | self.variables
        with subprocess.Popen(command, cwd=cwd, env=environment, **pipes) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, *arguments, cwd=ROOT):
        with self.started(*arguments, cwd=cwd) as process:
            return output(process)

    def quintile(self, line):
        return self.run("-m", "quintile", *line.split())


HOST = Python([sys.executable], {})


def output(process):
    """What it prints, which must be UTF-8, once it has ended well."""
    printed, errors = process.communicate(timeout=SECONDS)
    assert process.returncode == 0, errors.decode(errors="replace")
    return printed.decode()


def tool(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"needs {' or '.join(names)}")


def build(target, folder, platform="", source=ROOT):
    """A wheel or an sdist, made as `make wheels` does."""
    builder = HOST.where(QUINTILE_PLATFORM=platform)
    builder.run("-m", "hatchling", "build", "--target", target, "--directory", folder, cwd=source)
    (built,) = folder.glob("quintile-*")
    return built


def arm(folder):
    qemu = tool("qemu-aarch64", "qemu-aarch64-static")
    prefix = _conda_python("linux-aarch64", f"sysroot_linux-aarch64=2.{_GLIBC}")
    tags = [f"manylinux_2_{minor}_aarch64" for minor in range(17, _GLIBC + 1)]
    site = _install(build("wheel", folder, "linux-arm64"), ["manylinux2014_aarch64", *tags])
    command = [qemu, "-L", prefix / "aarch64-conda-linux-gnu/sysroot", prefix / "bin/python"]
    return Python(command, {"PYTHONPATH": str(site)})


@contextmanager
def windows(folder):
    wine, server = tool("wine", "wine64"), tool("wineserver")
    prefix = _conda_python("win-64")
    # Pip reads markers as this platform's, so would leave out what Click needs on Windows.
    site = _install(build("wheel", folder, "windows-x86_64"), ["win_amd64"], "colorama")
    variables = {
        "PYTHONPATH": f"Z:{site}",
        "QUINTILE_HOME": f"Z:{folder / 'home'}",
        "WINEPREFIX": str(folder / "wine"),
        "WINEDEBUG": "-all",
        # Wine's own C library lacks functions that NumPy calls. The rest would offer downloads
        # and add to the user's menus.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
    }
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    options = {"env": os.environ | variables, "timeout": SECONDS, **quiet}
    (folder / "wine").mkdir()
    # Left to start on demand, Wine's services would hold each command's pipes open.
    subprocess.run([server, "--persistent"], check=True, **options)
    try:
        subprocess.run([wine, "winecfg", "-v", "win10"], check=True, **options)
        _supply_random_numbers(folder)
        yield Python([wine, prefix / "python.exe"], variables)
    finally:
        subprocess.run([server, "--kill"], **options)  # this prefix's alone


def _supply_random_numbers(folder):
    """Pydantic takes them from a part of Windows that Wine 8 lacks."""
    library = folder / "wine/drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        (folder / "random.zig").write_text(_PROCESS_PRNG)
        options = ["-dynamic", "-target", "x86_64-windows-gnu", "-OReleaseSmall"]
        options += ["--global-cache-dir", "zig", f"-femit-bin={library}"]
        HOST.run("-m", "ziglang", "build-lib", "random.zig", *options, cwd=folder)


def _conda_python(subdir, *packages):
    prefix = _KEPT / f"{subdir}-{_VERSION}"
    if not (prefix / "whole").exists():
        command = [tool("micromamba", "mamba"), "create", "--yes", "--quiet", "--prefix", prefix]
        command += ["--platform", subdir, "--override-channels", "--channel", "conda-forge"]
        shutil.rmtree(prefix, ignore_errors=True)
        subprocess.run([*command, f"python={_VERSION}", *packages], check=True, timeout=SECONDS)
        (prefix / "whole").touch()
    return prefix


def _install(wheel, tags, *others):
    """A folder with the wheel and all that it needs. Pip refuses a wheel with none of the tags."""
    site = wheel.with_name("site")
    options = ["--only-binary=:all:", f"--python-version={_VERSION}", f"--target={site}"]
    options += [f"--platform={tag}" for tag in tags]
    HOST.run("-m", "pip", "install", *options, wheel, *others)
    return site
