"""Runs the macOS launcher from its zip, with the real uv, as far as Linux can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import requests

from tests.support.launcher import Laptop, write_program
from tests.support.twin import ROOT


def check_launcher(wheel, folder):
    subprocess.run([sys.executable, ROOT / "deploy" / "launchers" / "build.py", wheel], check=True)
    [archive] = wheel.parent.glob("*-macos.zip")
    downloads = folder / "Téléchargements (1) & co"
    with ZipFile(archive) as opened:
        for entry in opened.infolist():
            Path(opened.extract(entry, downloads)).chmod(entry.external_attr >> 16)
    start = (downloads / "Umpire" / "Start Umpire.command", "--host", "127.0.0.1")
    # This environment has uv, and a Python for it to find. Neither may be downloaded.
    no_curl = write_program(folder / "bin" / "curl", "echo 'uv is not installed beside this Python' >&2").parent
    with_uv = {"PATH": f"{no_curl}:{Path(sys.executable).parent}:{os.environ['PATH']}", "UV_PYTHON_DOWNLOADS": "never"}
    with Laptop(folder, {**os.environ, **with_uv}) as laptop:
        windows = [laptop.double_click(*start) for _ in range(2)]
        assert all("Each phone scans this first" in laptop.desk(nth, *windows).text for nth in (1, 2))
        for window in windows:
            laptop.close_window(window)

        # With no uv to be found, it can fetch nothing.
        laptop.environment["PATH"] = str(no_curl)
        (no_curl / "dirname").symlink_to(shutil.which("dirname"))
        assert "New event" in laptop.desk(3, laptop.double_click(*start)).text
        trusting = laptop.data / "lan" / "certificate.pem"
        assert requests.get(f"https://127.0.0.1:{laptop.port}/sw.js", verify=trusting).ok
        assert laptop.double_click(downloads / "Umpire" / "Back up Umpire.command").wait() == 0
