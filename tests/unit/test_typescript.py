"""Runs each `*.test.ts` file under Node's own test runner."""

import subprocess

import pytest

from tests.support.twin import ROOT, bundle

TESTS = ROOT / "tests"


@pytest.mark.parametrize("source", sorted(TESTS.rglob("*.test.ts")), ids=lambda path: str(path.relative_to(TESTS)))
def test_typescript(source):
    done = subprocess.run(["node", "--test", bundle(source)], capture_output=True, text=True, timeout=300, cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
