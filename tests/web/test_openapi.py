"""Schemathesis, seeded, against the OpenAPI document of a real server."""

import subprocess
import sys
from pathlib import Path

from tests.service import Weekend, action

CONFIGURATION = """
seed = 1944
# A part of 640 tags takes seconds to draw, and this is no test of speed.
request-timeout = 120
[parameters]
"path.event_id" = "{event}"
"path.scenario_id" = "{scenario}"
"path.member_id" = "{member}"
"path.rulebook" = "jerusalem"
"path.ruling" = "at-hit"
[generation]
max-examples = 4
database = "none"
# Deleting the event or the member would leave nothing for the other routes to work on.
[[operations]]
include-operation-id = ["delete_event", "remove_member"]
parameters = {{ "path.event_id" = "{spare}" }}
"""
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_no_request_gets_a_500_or_an_undocumented_reply(server, tmp_path):
    api = server.organiser()
    weekend, spare = Weekend(api), Weekend(api)
    weekend.record(action("arrived", weekend.tags["Tom Hale"], ccp="allied"))
    member = api.get(f"{weekend.path}/roster")["participants"][-1]["id"]
    names = {"event": weekend.event, "scenario": weekend.scenario, "spare": spare.event, "member": member}
    (tmp_path / "schemathesis.toml").write_text(CONFIGURATION.format(**names))
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/v1/openapi.json"]
    options = ["--checks", CHECKS, "--phases", "fuzzing", "--header", f"Authorization: Bearer {api.token}"]
    done = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout[-6000:]
    assert (api.send("GET", weekend.path)[0], api.send("GET", spare.path)[0]) == (200, 404)
    assert "Traceback" not in server.output.read_text()
