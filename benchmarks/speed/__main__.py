"""How fast templates replay on phones with no animation.

python -m benchmarks.speed step [RECORDING...]      one step by stage, beside a bare loop that sleeps after each tap
python -m benchmarks.speed rack [--phones 1 5 20]   steps a second, memory, and where the CPU goes
"""

import argparse
import asyncio
import json
from pathlib import Path

from benchmarks.other_commit import unpacked_commit
from benchmarks.speed.step import one_step
from benchmarks.speed.throughput import throughput
from models.errors import InputError

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
benchmarks = parser.add_subparsers(dest="which", required=True)
step, rack = benchmarks.add_parser("step"), benchmarks.add_parser("rack")
step.add_argument(
    "recordings", type=Path, nargs="*", help="folders with a recording.json, in place of the built-in apps"
)
step.add_argument("--clock", action="store_true", help="paint another time on a recording's frames in each task")
step.add_argument("--rounds", type=int, default=10)
rack.add_argument("--phones", type=int, nargs="+", default=[1, 5, 20])
rack.add_argument("--rounds", type=int, default=1, help="each on a new rack")
for each in (step, rack):
    each.add_argument(
        "--against", type=unpacked_commit, metavar="DIR", help="another commit, run in turn with this one"
    )
given = parser.parse_args()
if given.rounds < 1:
    parser.error("--rounds must be 1 or more.")
try:
    if given.which == "step":
        print(json.dumps(asyncio.run(one_step(given.recordings, given.clock, given.rounds, given.against)), indent=2))
    else:
        print(json.dumps([asyncio.run(throughput(n, given.rounds, given.against)) for n in given.phones], indent=2))
except InputError as error:
    parser.error(str(error))
