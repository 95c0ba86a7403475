"""Finds Chromium for the pages' tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
MISSING = (
    "CHROMIUM WAS NOT FOUND, SO THE WEB PAGES ARE NOT TESTED. Install it with your package "
    "manager, or with `.venv/bin/playwright install --with-deps chromium`."
)
# The pages must work with no network, so no name resolves.
ARGUMENTS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
INSTALL_SECONDS = 600


def required():
    return os.environ.get("CI", "").lower() in ("true", "1")


def find(playwright):
    """The path of the system's browser, or else of Playwright's own; None if there is neither."""
    paths = (*map(shutil.which, NAMES), playwright.chromium.executable_path)
    return next((path for path in paths if path and Path(path).exists()), None)


def installers():
    """Ways to install it, each a list of commands. The package manager needs root."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield [
            ["apt-get", "update", "-qq"],
            ["apt-get", "install", "-qq", "-y", "--no-install-recommends", "chromium"],
        ]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


def main():
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    with sync_playwright() as playwright:
        for commands in installers():
            if find(playwright):
                break
            for command in commands:
                print("Installing Chromium:", " ".join(command), flush=True)
                with suppress(subprocess.TimeoutExpired):
                    subprocess.run(command, env=environment, timeout=INSTALL_SECONDS, check=False)
        if path := find(playwright):
            print(f"Chromium is at {path}")
            return 0
    print("!" * 80, MISSING, "!" * 80, sep="\n", file=sys.stderr)
    return int(required())


if __name__ == "__main__":
    sys.exit(main())
