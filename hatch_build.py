"""Builds the field app and puts it, with the templates, inside the wheel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FieldAppHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # An editable install serves the checkout's files, which make builds.
        root = Path(self.root)
        from_sdist = (root / "PKG-INFO").exists()
        if not from_sdist:
            build_field_app(root / "static")
        if self.target_name == "wheel":
            build_data["force_include"] |= {"static/dist": "umpire/static/dist", "templates": "umpire/templates"}


def build_field_app(folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise RuntimeError("Building Umpire from source needs Node 20 or later. A built wheel needs no Node.")
    installed = folder / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (folder / "package-lock.json").stat().st_mtime:
        subprocess.run([npm, "ci", "--include=dev", "--ignore-scripts"], cwd=folder, check=True)
    subprocess.run([npm, "run", "build"], cwd=folder, check=True, env={**os.environ, "PYTHON": sys.executable})
