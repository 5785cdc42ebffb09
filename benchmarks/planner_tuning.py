"""Tuning a planner from end to end, through the real commands, on the runs of the built-in suite.

    python -m benchmarks.planner_tuning [--base MODEL] [--home DIR]

The training worker is killed once while it trains. Then a run with a ruinous learning rate must be refused. It needs
the planner extra. With `--home`, runs that are there already are used, and the adapter is left in DIR/adapter.
"""

import argparse
import asyncio
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from api.evaluation.private import HOME
from benchmarks.rack import TOKEN, running_rack
from infra.local_stack import ChildProcess
from models.planner_tuning import Adapter
from workers.supervisor import service_variables

FAIRY = [sys.executable, "-m", "api.cli.main"]
SHORT_RUN = ["--steps", "45", "--learning-rate", "0.002", "--layers", "10"]  # what one core manages in 20 minutes
RUINOUS = ["--steps", "1", "--learning-rate", "0.5", "--layers", "2"]
KILL_AFTER = 10  # steps


def tune(options: list[str], variables: dict[str, str], victim: ChildProcess | None = None) -> Adapter:
    began, command = time.monotonic(), [*FAIRY, "learn", "planner", "--json", *options]
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        assert run.stdout and run.stderr
        for line in run.stderr:
            print(line, end="", file=sys.stderr, flush=True)
            if victim and victim.pid and line.startswith("Training") and int(line.split()[2]) >= KILL_AFTER:
                os.kill(victim.pid, signal.SIGKILL)
                victim = None
        adapter = Adapter.model_validate_json(run.stdout.read() or sys.exit("Nothing was trained."))
    trial = adapter.trial
    figures = trial.plan.model_dump(include={"examples", "goals", "steps"})
    figures |= {"held_out": trial.new.examples, "held_out_goals": len(trial.new.right_by_goal)}
    for name, score in (("commonest", trial.plan.commonest), ("present", trial.present), ("new", trial.new)):
        figures[name] = score.model_dump(include={"right", "unreadable"})
    figures |= trial.model_dump(include={"resumed_at", "refusal"}) | {"seconds": round(time.monotonic() - began)}
    print(f"adapter {adapter.number}, {adapter.status}: {json.dumps(figures)}", flush=True)
    return adapter


def make_runs(home: Path) -> None:
    evaluation = [*FAIRY, "eval", "builtin", "--repeats", "1", "--virtual", "3"]
    subprocess.run(evaluation, env=os.environ | {"FAIRY_HOME": str(home)}, stdout=sys.stderr, check=False)


def tune_twice(variables: dict[str, str], home: Path) -> tuple[Adapter, Adapter]:
    with ChildProcess("training", [*FAIRY, "worker", "--training"], home / HOME, env=variables) as worker:
        good = tune(SHORT_RUN, variables, victim=worker)
        subprocess.run([*FAIRY, "learn", "export-adapter", home / "adapter"], env=variables, check=False)
        return good, tune(RUINOUS, variables)


async def main(base: str, home: Path) -> bool:
    if not (home / HOME).exists():
        make_runs(home)
    async with running_rack([], workers=0, home=home / HOME) as rack:
        own = {"FAIRY_PLANNER_BASE_MODEL": base, "FAIRY_URL": rack.url, "FAIRY_API_TOKEN": TOKEN}
        variables = os.environ | service_variables(rack.backend.settings) | own
        good, bad = await asyncio.to_thread(tune_twice, variables, home)
    trial = good.trial
    checks = {
        "it gained 20 points": trial.new.right - trial.present.right >= 0.2 * trial.new.examples,
        "it was promoted": good.status == "in_use",
        "the run went on from a checkpoint": trial.resumed_at > 0,
        "the worse adapter was refused": bad.status == "refused",
    }
    print(f"checks: {json.dumps(checks)}")
    return all(checks.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Tune a planner from end to end.")
    parser.add_argument("--base", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--home", type=Path)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="fairy-tuning-") as scratch:
        sys.exit(0 if asyncio.run(main(given.base, (given.home or Path(scratch)).absolute())) else 1)
