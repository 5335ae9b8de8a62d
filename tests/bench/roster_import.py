"""Importing a roster, against release 1.0 and against itself at a tenth of the size."""

from pathlib import Path
from statistics import median

from tests.bench.days import roster_text, side_of
from tests.bench.release import release_command
from tests.bench.table import Row
from tests.service import Api, LiveServer

ROUNDS = 9
_LETTERS = str.maketrans("0123456789", "aeioulnrst")


def sign_ups(men):
    """As a booking service exports them: no numbers, names in halves, and columns that are left out."""
    rows = (
        f"2027-01-05 10:00:00,{_word(n * 7 % 50)},{_word(n)},m{n}@example.org,555 01{n % 100:02},"
        f"{side_of(n)},Platoon {n // 40},Attending"
        for n in range(men)
    )
    return "\n".join(["Timestamp,First name,Last name,Email,Phone,Side,Unit,Status", *rows])


def against_the_release_and_itself(folder):
    with LiveServer(folder / "old", command=release_command(folder)) as old, LiveServer(folder / "new") as new:
        apis = {server: Api(server.url, server.run("token").stdout.splitlines()[-1]) for server in (old, new)}
        for name, make in (("A plain list", roster_text), ("A booking export", sign_ups)):
            runs = [(old, 2_000), (new, 2_000), (new, 20_000)]
            turns = [[_seconds(server, apis[server], make, men) for server, men in runs] for _ in range(ROUNDS)]
            was, now, large = (median(each) for each in zip(*turns, strict=True))
            to_release, to_itself = (median(turn[n + 1] / turn[n] for turn in turns) for n in (0, 1))
            yield Row(f"{name} of 2,000", to_release, "times 1.0's time", 1, None, f"{now:.3f} against {was:.3f} s")
            yield Row(f"{name} of 20,000", to_itself, "times that of 2,000", 10, None, f"{large:.2f} s")


def _word(number):
    return f"B{number:05}".translate(_LETTERS)


def _seconds(server, api, make, men):
    """The server's processor time, which other work on the machine disturbs less than it does the clock."""
    event, content = api.post("/events", {"name": "Another", "timezone": "UTC"})["id"], make(men).encode()
    before = _processor_seconds(server)
    assert len(api.post(f"/events/{event}/roster", file=("roster.csv", content))["participants"]) == men
    return _processor_seconds(server) - before


def _processor_seconds(server):
    master = server.process.pid
    workers = Path(f"/proc/{master}/task/{master}/children").read_text().split()
    threads = (file for worker in workers for file in Path(f"/proc/{worker}/task").glob("*/schedstat"))
    return sum(int(file.read_text().split()[0]) for file in threads) / 1e9
