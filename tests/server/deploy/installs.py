"""`make installs`: the ways to install that need the package registries, and so are not among the tests."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.server.deploy.launcher import check_launcher
from tests.server.deploy.wheel import check_command, copy_checkout
from tests.support.twin import ROOT

with tempfile.TemporaryDirectory(prefix="umpire-installs-") as name:
    folder = Path(name)
    command = [folder / "opt" / "bin" / "umpire"]

    source = copy_checkout(folder / "source")
    build_stage = (ROOT / "deploy" / "Containerfile").read_text().split("\nFROM ")[2]
    for step in (line.removeprefix("RUN ") for line in build_stage.splitlines() if line.startswith("RUN ")):
        step = step.replace("/opt/umpire", str(folder / "opt"))
        subprocess.run(step, shell=True, cwd=source, check=True, stdout=subprocess.DEVNULL)
    check_command(command, folder)
    print("The clone installs by the Containerfile's steps, and serves.")

    pip = [folder / "opt" / "bin" / "pip", "install", "--quiet", "--no-deps", "--force-reinstall"]
    subprocess.run([*pip, f"git+{ROOT.as_uri()}"], check=True)
    check_command(command, folder)
    print("The git URL installs, and serves.")

    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder / "dist", source]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    check_launcher(next(folder.glob("dist/*.whl")), folder)
    print("The macOS launcher sets itself up, opens the desk, and starts again with no uv.")
