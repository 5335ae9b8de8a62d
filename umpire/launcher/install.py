"""Installs the wheel in a Python environment of its own.

`uv run` runs this from inside the wheel, in the launcher's `files` folder. So it imports no other package.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from umpire.store.folder import StoreError, create_folder
from umpire.store.locks import LockedError, lock_file

_LONGEST_INSTALL_SECONDS = 3_600


def install(uv: str, wheel: str, environment: Path) -> None:
    """The file `installed` is written last, so an install that is cut short begins again."""
    with _wait_for_other_windows(create_folder(environment.parent) / "installing.lock"):
        python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        if (environment / "installed").exists() and python.exists():
            return
        subprocess.run([uv, "venv", "--quiet", "--clear", "--python", sys.executable, environment], check=True)
        # The wheel goes by its path, never its name, which on an index is another project's. Nothing is compiled from
        # source, because a laptop has no compiler.
        wanted = [f"./{wheel}", "--constraint", "constraints.txt", "--only-binary", ":all:", "--compile-bytecode"]
        subprocess.run([uv, "pip", "install", "--python", python, *wanted], check=True)
        (environment / "installed").touch()


def _wait_for_other_windows(file: Path) -> ExitStack:
    try:
        return lock_file(file, wait_seconds=0)
    except LockedError:
        print("Another window is setting Umpire up. This one waits for it.", flush=True)
        return lock_file(file, wait_seconds=_LONGEST_INSTALL_SECONDS)


if __name__ == "__main__":
    try:
        install(os.environ["UV"], os.environ.pop("PYTHONPATH"), Path(sys.argv[1]))
    except (StoreError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(1 if isinstance(error, subprocess.CalledProcessError) else str(error))  # uv has given its own reason.
