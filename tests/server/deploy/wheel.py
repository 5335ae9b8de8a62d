"""Builds and installs the wheel with no network, and checks an installed `umpire` command."""

import re
import shutil
import subprocess
import sys

import requests

from tests.service import Api, LiveServer, Weekend
from tests.support.twin import MODULES, ROOT


def copy_checkout(target):
    left_out = shutil.ignore_patterns(".git", ".venv", ".data", "node_modules", "dist", "__pycache__", ".*_cache")
    return shutil.copytree(ROOT, target, ignore=left_out)


def install_wheel(folder):
    """Goes by way of the sdist, and installs with no Node on the path. Returns the command."""
    source = copy_checkout(folder / "source")
    shutil.copytree(MODULES, source / "static" / "node_modules", symlinks=True)
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, source], check=True)
    shutil.rmtree(source)
    [wheel] = folder.glob("*.whl")
    install = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--target", folder / "site", wheel]
    subprocess.run(install, check=True, env={"PATH": ""})
    return (shutil.which("env"), f"PYTHONPATH={folder / 'site'}", "PATH=", str(folder / "site" / "bin" / "umpire"))


def check_command(command, folder):
    with LiveServer(folder / "data", command=command) as server:
        check_server(server)
    check_site(command, folder / "static-copy")


def check_site(command, folder):
    """It writes a static copy with every file that a phone caches or downloads."""
    subprocess.run([*command, "site", folder], check=True, stdout=subprocess.DEVNULL)
    names = re.findall(r'"(?:\./static/)?([\w.-]+\.(?:js|css|wasm|zip))"', (folder / "sw.js").read_text())
    assert any(name.startswith("tabletop-rules") for name in names)
    assert [name for name in names if not (folder / "static" / name).is_file()] == []


def check_server(server):
    """It serves the field app with every file that a phone caches, the desk, the tabletop games and the API."""
    pages = [requests.get(f"{server.url}{path}") for path in ("/", "/sw.js", "/desk", "/tabletop")]
    files = {name for page in pages for name in re.findall(r"/static/[\w.-]+", page.text)}
    assert any(name.endswith(".wasm") for name in files)
    replies = [*pages, *(requests.get(f"{server.url}{name}") for name in files)]
    assert [reply.url for reply in replies if reply.status_code != 200] == []
    api = Api(server.url, server.run("token").stdout.splitlines()[-1])
    assert len(Weekend(api).state()["subjects"]) == 6
