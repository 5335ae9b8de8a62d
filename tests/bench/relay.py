"""How long 200 records take to cross from phone to phone when 30% of the frames are missed at random."""

from pathlib import Path
from statistics import median

from tests.bench.table import Row
from tests.support.twin import ask_twin


def by_qr_code(_folder):
    """A time is the frames shown over the frame rate. They go through the real fountain code, but through no camera."""
    found = ask_twin(Path(__file__).with_suffix(".ts"), None)
    seconds = [shown / found["frames_a_second"] for shown in found["shown"]]
    detail = (
        f"worst of {len(seconds)} trials, median {median(seconds):.1f} s; "
        f"{found['blocks']} blocks in version {found['version']} codes at {found['frames_a_second']} a second"
    )
    return [Row("200 records by QR code, 30% of frames missed", max(seconds), "s", at_most=15, detail=detail)]
