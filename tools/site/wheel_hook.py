"""Puts the built site into the installable wheel, so that `freecell serve` needs nothing else."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    _scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout serves its own dist/
            return
        node, npm = shutil.which("node"), shutil.which("npm")
        if not node or not npm:
            self.app.display_warning("Node 20+ was not found: this wheel will not have the site.")
            return
        if not Path(self.root, "node_modules").is_dir():
            subprocess.run([npm, "ci", "--omit=dev", "--no-audit"], cwd=self.root, check=True)
        self._scratch = tempfile.TemporaryDirectory()
        site = str(Path(self._scratch.name, "site"))
        subprocess.run(
            [node, "tools/site/build.js", sys.executable, site], cwd=self.root, check=True
        )
        build_data["force_include"][site] = "freecell/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            self._scratch.cleanup()
