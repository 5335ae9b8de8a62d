import json

from tests.simulator.backend import run_with_backend

MUST_HAPPEN = {
    *("request lost", "request late", "request repeated", "request cut short", "login page", "server busy"),
    *("reply lost", "reply late", "reply cut short", "restarts with the wrong time", "records lost by the restore"),
    *("second tabs", "phones killed", "scans refused by a full phone", "revoked phones that joined again"),
    *("clock jumps", "clock warnings", "records relayed", "relays tampered with", "posts taken over"),
    *(
        "rosters relayed",
        "records readmitted",
        "parts taken back",
        "bookings in a lost scenario",
        "men out",
        "scores compared",
    ),
}


def test_twelve_phones_end_a_bad_day_with_one_log_and_one_state():
    status, output = run_with_backend("day.ts", "6")
    assert status == 0, output
    tally = json.loads(output)
    assert {what for what in MUST_HAPPEN if not tally.get(what)} == set()
    # Warning about everything would also pass the invariants.
    assert tally["waits right"] > max(700, 9 * tally.get("waits wrong and flagged", 0))


def test_each_fault_alone():
    status, output = run_with_backend("stories.ts")
    assert status == 0, output
