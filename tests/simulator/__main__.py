"""Runs many field days: `python -m tests.simulator [--seeds 2000] [--first 0] [--full] [--jobs N]`."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulator.days import run_days, shortcomings
from tests.support.twin import ROOT, bundle

DAYS_TO_A_PROCESS = 50


def run_batch(seeds, full):
    total, failed = Counter(), []
    for seed, tally, failure in run_days(seeds, full=full):
        total += tally
        if failure:
            failed.append(seed)
            print(failure, flush=True)
    print(f"Seeds {seeds[0]} to {seeds[-1]}: {len(failed)} failed", flush=True)
    return total, failed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--full", action="store_true", help="make every day full size")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.seeds)
    size = min(DAYS_TO_A_PROCESS, -(-len(seeds) // options.jobs))
    batches = [seeds[first : first + size] for first in range(0, len(seeds), size)]
    total, failed = Counter(), []
    bundle(ROOT / "tests" / "simulator" / "days.ts")
    with ProcessPoolExecutor(options.jobs) as pool:
        for tally, failures in pool.map(partial(run_batch, full=options.full), batches):
            total += tally
            failed += failures
    # A few days cannot be expected to meet everything.
    lacking = shortcomings(total) if len(seeds) >= DAYS_TO_A_PROCESS else []
    print(*(f"{count:>10,} {what}" for what, count in sorted(total.items())), *lacking, sep="\n")
    print(f"{len(seeds) - len(failed)} of {len(seeds)} days passed.", *failed)
    return bool(failed or lacking)


if __name__ == "__main__":
    sys.exit(main())
