"""A long log: the state after one more action, a poll beside a long job, and lanes and links."""

import http.client
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from statistics import median

from tests.bench.days import day_start, fill_log, roster_text
from tests.bench.table import Row
from tests.service import LiveServer, Weekend, action

ACTIONS = 100_000
TURNS = 3


def _seconds(server, token, path, connection=None):
    connection = connection or http.client.HTTPConnection("127.0.0.1", server.port, timeout=300)
    started = time.perf_counter()
    connection.request("GET", f"/api/v1{path}", headers={"Authorization": f"Bearer {token}"})
    reply = connection.getresponse()
    reply.read()
    assert reply.status == 200
    return time.perf_counter() - started


def with_a_long_log(folder):
    with LiveServer(folder / "data") as server:
        start = day_start()
        weekend = Weekend(server.organiser(), roster_text(ACTIONS // 10), starts_at=start.isoformat())
        fill_log(weekend, ACTIONS, start)
        yield _after_one_more_action(server, weekend)
        yield _poll_beside_long_jobs(server, weekend)


def _after_one_more_action(server, weekend):
    def state(*recorded):
        assert all(result["status"] == "accepted" for result in weekend.record(*recorded))
        return _seconds(server, weekend.api.token, f"/scenarios/{weekend.scenario}/state")

    tags, turns = iter(weekend.tags.values()), []
    for _ in range(TURNS):
        server.stop()
        server.start()
        first, hits = state(), [action("hit", next(tags)) for _ in range(5)]
        usual = median(state(hit) for hit in hits)
        late = state(action("hit", next(tags), (day_start() + timedelta(hours=7, minutes=40)).isoformat()))
        turns.append((usual / first, first, usual, late, state(action("undone", action=hits[0]["id"]))))
    ratio, first, usual, late, undo = map(median, zip(*turns, strict=True))
    detail = f"{usual:.3f} against {first:.2f} s; {late:.3f} s if it is 20 minutes late, {undo:.3f} s if it is an undo"
    return Row("A state after one more action, at 100,000", ratio, "of the first state's time", 0.1, None, detail)


def _poll_beside_long_jobs(server, weekend):
    page = {"more": True, "cursor": ""}
    while page["more"]:
        page = weekend.api.get(f"{weekend.path}/records?after={page['cursor']}")
    poll, token = f"{weekend.path}/records?after={page['cursor']}", weekend.api.token
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=300)

    def longest_wait(path):
        with ThreadPoolExecutor(1) as pool:
            job, waits = pool.submit(_seconds, server, token, weekend.path + path), []
            while not job.done():
                waits.append(_seconds(server, token, poll, connection))
                time.sleep(0.01)
        return max(waits) / job.result(), max(waits), job.result()

    jobs = {"xlsx": "/exports/log?format=xlsx", "CSV": "/exports/log", "report": "/report", "event": "/export"}
    found = {name: sorted(longest_wait(path) for _ in range(TURNS))[TURNS // 2] for name, path in jobs.items()}
    detail = "; ".join(f"{name} {wait * 1000:.0f} ms of {whole:.1f} s" for name, (_, wait, whole) in found.items())
    worst = max(ratio for ratio, _, _ in found.values())
    return Row("A poll's longest wait beside a long job, one worker", worst, "of that job's time", 0.02, None, detail)


def of_lanes_and_links(folder):
    with LiveServer(folder / "data") as server:
        api = server.organiser()
        for name, fill, size in (("Lanes", _lanes, 20), ("Links", _links, 3_000)):
            turns = []
            for _ in range(TURNS + 2):
                weekends = [fill(api, count) for count in (size, 10 * size)]
                turns.append([_seconds(server, api.token, f"/scenarios/{each.scenario}/state") for each in weekends])
            tenth, whole = map(median, zip(*turns, strict=True))
            detail = f"{whole:.3f} s for {10 * size:,} against {tenth:.3f} s"
            yield Row(f"{name}, ten times as many", whole / tenth, "times", 10, None, detail)


def _lanes(api, count):
    """Lanes of 30 by 300 squares, each with a man at work for eight hours."""
    start = day_start()
    weekend = Weekend(api, settings={"mine_square_yd": 1, "tape_yd": 10_000}, starts_at=start.isoformat())
    ground = {"name": "Ford", "side": "axis", "layer": "Weiss", "width_yd": 30, "depth_yd": 300, "before_play": True}
    for place in range(count):
        laid, begun, joined = ((start + timedelta(seconds=second)).isoformat() for second in range(3))
        field = action("minefield_taped", at=laid, tape_yd=10, **ground)
        lane = action("lane_begun", at=begun, field=field["id"], width_yd=30)
        weekend.record(field, lane, action("clearer_joined", f"~{place}", joined, lane=lane["id"], method="detector"))
    return weekend


def _links(api, count):
    """One chain, in which each tag has had an arrival."""
    start = day_start()
    weekend = Weekend(api, starts_at=start.isoformat())
    for first in range(0, count, 500):
        times = {
            place: (start + timedelta(milliseconds=100 * place)).isoformat() for place in range(first, first + 500)
        }
        weekend.record(
            *(action("arrived", f"~{place}", at, ccp="allied") for place, at in times.items()),
            *(action("linked", f"~{place}", at, to=f"~{place + 1}") for place, at in times.items()),
        )
    return weekend
