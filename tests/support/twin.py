"""Runs the phone's TypeScript under Node, so that tests can compare it with the Python."""

import atexit
import json
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "data" / "cases"
MODULES = ROOT / "static" / "node_modules"


@cache
def bundle(source):
    """One runnable file made from a TypeScript file and all that it imports."""
    folder = Path(tempfile.mkdtemp(prefix="umpire-twin-"))
    atexit.register(shutil.rmtree, folder)
    script = folder / "bundle.mjs"
    command = [MODULES / ".bin" / "esbuild", source, "--bundle", "--platform=node", "--format=esm", "--log-level=error"]
    # Some packages' Node builds call require(), which an ES module lacks.
    require = "import {createRequire as requireFrom} from 'node:module'; const require = requireFrom(import.meta.url);"
    environment = {**os.environ, "NODE_PATH": str(MODULES)}
    subprocess.run([*command, f"--banner:js={require}", f"--outfile={script}"], check=True, env=environment)
    return script


def ask_twin(source, question, timeout=300):
    """Gives `question` as JSON on standard input to a TypeScript file, and returns the JSON that it prints."""
    done = subprocess.run(
        ["node", bundle(source)], input=json.dumps(question), capture_output=True, text=True, timeout=timeout
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
