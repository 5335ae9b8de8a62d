"""Runs the `*.test.ts` files under Node's own test runner, all in one bundle and one process."""

import json
import re
import subprocess

import pytest

from tests.support.twin import ROOT, bundle

TESTS = ROOT / "tests"
FILES = sorted(str(path.relative_to(TESTS)) for path in TESTS.rglob("*.test.ts"))


@pytest.fixture(scope="module")
def report(request, tmp_path_factory):
    """The TAP report of the files that this run selected, each as one suite."""
    selected = [item.callspec.params["file"] for item in request.session.items if item.path == request.path]
    suites = [f"describe({json.dumps(file)}, () => import({json.dumps(str(TESTS / file))}));" for file in selected]
    source = tmp_path_factory.mktemp("typescript") / "suites.ts"
    source.write_text("\n".join(['import { describe } from "node:test";', *suites]))
    command = ["node", "--test-reporter=tap", bundle(source)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, cwd=ROOT)
    assert done.returncode == 0 or "\nnot ok " in done.stdout, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("file", FILES)
def test_typescript(file, report):
    name = re.escape(file)
    suite, result = re.search(
        rf"^# Subtest: {name}$(.*?^(ok|not ok) \d+ - {name}$.*?^  \.\.\.)", report, re.S | re.M
    ).groups()
    assert result == "ok", suite
    assert "# Subtest: " in suite, "The file holds no test"
