"""Importing a roster, against release 1.0 and against itself at a tenth of the size."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tests.bench.days import roster_text
from tests.bench.table import Row
from tests.service import LiveServer

RELEASE = "40625a2"
ROUNDS = 9
_LETTERS = str.maketrans("0123456789", "aeioulnrst")


def sign_ups(men):
    """As a booking service exports them: no numbers, names in halves, and columns that are left out."""
    rows = (
        f"2027-01-05 10:00:00,B{n * 7 % 50:02},{n:05}".translate(_LETTERS).replace("iair-ae-al ea:aa:aa", "2027-01-05")
        + f",m{n}@example.org,555 01{n % 100:02},{'Allied' if n % 2 else 'Axis'},Platoon {n // 40},Attending"
        for n in range(men)
    )
    return "\n".join(["Timestamp,First name,Last name,Email,Phone,Side,Unit,Status", *rows])


def against_the_release_and_itself(folder):
    source = folder / "source"
    source.mkdir()
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    subprocess.run(["tar", "-x", "-C", source], input=archive.stdout, check=True)
    command = (sys.executable, "-c", f"import sys; sys.path[0] = {str(source)!r}; from umpire.cli import main; main()")
    with LiveServer(folder / "old", command=command, workers=1) as old, LiveServer(folder / "new", workers=1) as new:
        for name, make in (("A plain list", roster_text), ("A booking export", sign_ups)):
            runs = [(old, make(2_000), 2_000), (new, make(2_000), 2_000), (new, make(20_000), 20_000)]
            turns = [[_seconds(*run) for run in runs] for _ in range(ROUNDS)]
            was, now, large = (median(each) for each in zip(*turns, strict=True))
            yield Row(f"{name} of 2,000", now / was, "times 1.0's time", 1, None, f"{now:.3f} against {was:.3f} s")
            yield Row(f"{name} of 20,000", large / now, "times that of 2,000", 10, None, f"{large:.2f} s")


def _seconds(server, text, men):
    api = server.organiser()
    event = api.post("/events", {"name": "Another", "timezone": "UTC"})["id"]
    started = time.perf_counter()
    reply = api.post(f"/events/{event}/roster", file=("roster.csv", text.encode()))
    assert len(reply["participants"]) == men
    return time.perf_counter() - started
