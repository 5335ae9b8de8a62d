"""The two servers that a laptop runs, against the default one of two workers."""

from contextlib import ExitStack
from statistics import median

from tests.bench.days import roster_text
from tests.bench.table import Row
from tests.bench.traffic import hammer, request_bytes
from tests.service import LiveServer, Weekend, action

ROUNDS = 5
SECONDS = 2
PHONES = 16


def against_the_default_server(folder):
    with ExitStack() as stack:
        servers = [
            stack.enter_context(each)
            for each in (
                LiveServer(folder / "default", workers=None),
                LiveServer(folder / "single", "--single-process"),
                LiveServer(folder / "one-worker", workers=1),
            )
        ]
        loads = [_loads(server) for server in servers]
        for work in loads[0]:
            turns = [
                [_rate(server, load[work]) for server, load in zip(servers, loads, strict=True)] for _ in range(ROUNDS)
            ]
            rates = [median(each) for each in zip(*turns, strict=True)]
            for place, name in enumerate(("`--single-process`", "One worker, as with `--lan`"), 1):
                ratio = median(turn[place] / turn[0] for turn in turns)
                detail = f"{rates[place]:.0f} against {rates[0]:.0f}/s"
                yield Row(f"{name}: {work}", ratio, "of the default's rate", None, 0.5, detail)


def _loads(server):
    weekend = Weekend(server.organiser(), roster_text(400))
    token, tag = weekend.api.token, next(iter(weekend.tags.values()))
    cursor = weekend.api.get(f"{weekend.path}/records")["cursor"]
    poll = request_bytes("GET", f"/api/v1{weekend.path}/records?after={cursor}", token)

    def write():
        body = {"actions": [action("arrived", tag, ccp="allied")]}
        return request_bytes("POST", f"/api/v1/scenarios/{weekend.scenario}/actions", token, body)

    # The polls come first, while there is nothing new.
    return {"empty polls": lambda: poll, "single writes": write}


def _rate(server, make_request):
    times, failed = hammer(server.port, [make_request] * PHONES, SECONDS)
    assert failed == 0
    return len(times) / SECONDS
