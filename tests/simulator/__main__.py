"""Runs many field days: `python -m tests.simulator [--seeds 200] [--first 0] [--jobs N]`."""

import argparse
import json
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulator.backend import run_with_backend
from tests.support.twin import ROOT, bundle


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    seeds = [str(options.first + each) for each in range(options.seeds)]
    total, failed = Counter(), []
    bundle(ROOT / "tests" / "simulator" / "day.ts")
    with ProcessPoolExecutor(options.jobs) as pool:
        for seed, (status, output) in zip(seeds, pool.map(partial(run_with_backend, "day.ts"), seeds), strict=True):
            if status:
                failed.append(seed)
            else:
                total.update(json.loads(output))
            print(f"Seed {seed} " + (f"FAILED\n{output[:4000]}" if status else "passed"), flush=True)
    print(*(f"{count:>10,} {what}" for what, count in sorted(total.items())), sep="\n")
    print(f"{len(seeds) - len(failed)} of {len(seeds)} days passed.", *failed)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
