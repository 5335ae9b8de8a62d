"""Release 1.0, taken from git's history, for benchmarks to run beside the present code."""

import shutil
import subprocess
import sys
from pathlib import Path

RELEASE = "40625a2"


def release_command(folder):
    """Its server, with the one dependency that has gone since."""
    root, source = Path(__file__).parents[2], folder / "source"
    subprocess.run(["git", "archive", "--output", folder / "source.zip", RELEASE], cwd=root, check=True)
    shutil.unpack_archive(folder / "source.zip", source)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", source, "flask-sqlalchemy"]
    subprocess.run(install, check=True, capture_output=True)
    return "env", f"PYTHONPATH={source}", sys.executable, "-m", "umpire"


def release_command_with_app(folder):
    """The same, with its phone app built from its own locked packages."""
    command = release_command(folder)
    for step in (["npm", "ci"], ["node", "build.mjs"]):
        subprocess.run(step, cwd=folder / "source" / "static", check=True, capture_output=True)
    return command
