"""How long 200 records take to cross from phone to phone when 30% of the frames are missed at random."""

from pathlib import Path
from statistics import median

from tests.twin import ask_twin

TARGET_SECONDS = 15


def measure():
    """Times are frames shown over the frame rate. Real frames go through the real decoder, but through no camera."""
    found = ask_twin(Path(__file__).with_suffix(".ts"), None)
    seconds = [shown / found["frames_a_second"] for shown in found["shown"]]
    return {
        "trials": len(seconds),
        "qr_version": found["version"],
        "frames_needed": found["blocks"],
        "median_seconds": median(seconds),
        "worst_seconds": max(seconds),
        "target_seconds": TARGET_SECONDS,
    }


if __name__ == "__main__":
    print(measure())
