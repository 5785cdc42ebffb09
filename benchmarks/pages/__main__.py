"""Generated pages, or case folders, run through a whole Fairy and judged by what each page reports.

Exits with 1 on any false success, wrong control, doubled or wrong input or needlessly refused steps file, and if under
90% of the doable runs succeed.
"""

import argparse
import asyncio
import sys
from pathlib import Path

from benchmarks.pages import report
from benchmarks.pages.case import Case
from benchmarks.pages.generator import KINDS, generated_runs
from benchmarks.pages.phone import MODES, Mode
from benchmarks.pages.runner import Run, open_runner
from models.errors import FairyError


async def run_all(work: list[tuple[Case, Mode]], phones: int, log: Path | None, keep: Path | None) -> list[Run]:
    runs = []
    async with open_runner(sorted({mode for _, mode in work}), phones) as runner, asyncio.TaskGroup() as group:
        for coming in asyncio.as_completed([group.create_task(runner.run(*each)) for each in work]):
            runs.append(run := await coming)
            print(report.line(run), flush=True)
            if log:
                with log.open("a", encoding="utf-8") as file:
                    print(report.record(run), file=file)
            if keep and run.faults:
                report.keep(run, keep)
    return runs


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


def main() -> bool:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.pages", description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="cases to run in each mode, in place of generated pages")
    parser.add_argument("--seed", type=int, default=0, help="each seed has pages of its own, for any number of runs")
    parser.add_argument("--runs", type=count, default=300)
    parser.add_argument("--kind", action="append", choices=KINDS, metavar="KIND", help="repeatable: %(choices)s")
    parser.add_argument("--mode", choices=MODES, help="by default, half of the runs have a tree")
    parser.add_argument("--phones", type=count, default=3, help="how many runs go on at once")
    parser.add_argument("--log", type=Path, help="append each run as a line of JSON")
    parser.add_argument(
        "--keep", type=Path, help="write each failed run here as a case, with its steps and last screen"
    )
    given = parser.parse_args()
    modes = [given.mode] if given.mode else MODES
    try:
        work = [(Case.read(folder), mode) for folder in given.folders for mode in modes]
        work = work or generated_runs(given.seed, given.runs, given.kind or list(KINDS), modes)
        if given.log:
            given.log.touch()
        runs = asyncio.run(run_all(work, given.phones, given.log, given.keep))
    except (FairyError, OSError) as error:
        sys.exit(str(error))
    print(f"\n{report.table(runs)}")
    return report.meets_target(runs)


if __name__ == "__main__":
    sys.exit(not main())
