"""The build hook: it puts the engine's library into a wheel, or into an editable clone.

`QUINTILE_PLATFORM` makes the wheel of another platform.
"""

import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EngineHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        source = Path(self.root, "src")
        known = runpy.run_path(str(source / "quintile/engine/native/platforms.py"))
        platform = os.environ.get("QUINTILE_PLATFORM") or known["this_platform"]()
        if platform not in known["PLATFORMS"]:
            sys.exit(f"The engine is built for {', '.join(known['PLATFORMS'])}, not {platform}.")
        command = [sys.executable, "-m", "quintile.engine.native.build", platform]
        if version != "editable":
            self._folder = tempfile.TemporaryDirectory()
            command.append(self._folder.name)
            build_data["force_include"][self._folder.name] = "quintile/engine/lib"
            # The library knows nothing of Python, so one wheel serves every version.
            tags = ".".join(known["PLATFORMS"][platform].tags)
            build_data.update(pure_python=False, tag=f"py3-none-{tags}")
        subprocess.run(command, cwd=source, check=True)
