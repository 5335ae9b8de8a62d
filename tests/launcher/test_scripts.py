"""The zips, and the macOS script where it needs no network. `make installs` runs its whole first start."""

import re
import runpy
import shutil
import subprocess
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from tests.support.launcher import write_program
from tests.support.twin import ROOT


@pytest.fixture
def zips(tmp_path):
    (wheel := tmp_path / "umpire-9.0.0-py3-none-any.whl").write_text("a wheel")
    built = runpy.run_path(ROOT / "deploy" / "launchers" / "build.py")["build_launchers"](wheel)
    return {file.stem.rpartition("-")[2]: file for file in built}


def test_each_script_has_its_systems_line_endings_and_may_be_run(zips):
    with ZipFile(zips["windows"]) as windows, ZipFile(zips["macos"]) as macos:
        batch, script = windows.read("Umpire/Start Umpire.bat"), macos.read("Umpire/Start Umpire.command")
        entry = macos.getinfo("Umpire/Start Umpire.command")
    assert (batch.count(b"\n") == batch.count(b"\r\n"), b"\r" in script) == (True, False)
    assert (entry.create_system, entry.external_attr >> 16) == (3, 0o100755)
    assert set(re.findall(rb"goto (\w+)", batch)) == set(re.findall(rb"\n:(\w+)", batch))


def test_a_system_that_has_no_wheel_of_a_tested_version_may_take_an_earlier_one(zips):
    with ZipFile(zips["macos"]) as macos:
        lines = macos.read("Umpire/files/constraints.txt").decode().splitlines()
    assert {each.operator for line in lines if line[0] != "#" for each in Requirement(line).specifier} == {"<="}


def double_click(zips, tmp_path, curl, remove=None):
    with ZipFile(zips["macos"]) as archive:
        archive.extractall(folder := tmp_path / "Téléchargements (1)")
    if remove:
        shutil.rmtree(folder / "Umpire" / remove)
    programs = write_program(tmp_path / "bin" / "curl", curl).parent
    for name in ("sh", "dirname", "mkdir", "cp", "mv", "rm"):
        (programs / name).symlink_to(shutil.which(name))
    environment = {"PATH": str(programs), "HOME": str(tmp_path / "Zoë")}
    command = ["/bin/sh", folder / "Umpire" / "Start Umpire.command"]
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 1
    return done.stdout


def test_a_script_taken_out_of_its_folder_says_so(zips, tmp_path):
    assert "Unpack the whole zip" in double_click(zips, tmp_path, "exit 6", remove="files")


def test_a_first_start_with_no_network_says_so(zips, tmp_path):
    assert "Check that this computer is on the internet" in double_click(zips, tmp_path, "exit 6")


def test_a_mac_with_no_uv_fetches_it_and_has_it_get_a_python_of_its_own(zips, tmp_path):
    uv = write_program(tmp_path / "uv", 'echo "$0 $UV_PYTHON_PREFERENCE"; exit 2')
    installer = f'mkdir -p "$UV_UNMANAGED_INSTALL"; cp {uv} "$UV_UNMANAGED_INSTALL"'
    assert "Application Support/umpire-program/uv only-managed" in double_click(zips, tmp_path, f"echo '{installer}'")
