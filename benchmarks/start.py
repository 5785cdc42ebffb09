"""How soon `fairy up --virtual 1` is ready, and how soon a task that is given at that moment has ended.

python -m benchmarks.start [--against DIR] [--rounds 5] [--homes used new]

DIR holds another commit, as from `git archive COMMIT | tar -x -C DIR`. The two take turns.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import httpx
import psutil

from benchmarks.other_commit import unpacked_commit
from benchmarks.rack import TOKEN

FIRST_TASK = {"goal": "打开深色模式", "learn": False, "wait_for_person": False}
READY = "Fairy is ready at "

Figures = dict[str, float]


def start_once(source: Path, home: Path, bytecode: Path) -> Figures:
    """Seconds count from the launch. CPU and memory are those of every process, the services included."""
    variables = {"PYTHONPYCACHEPREFIX": str(bytecode)} | os.environ
    variables |= {"PYTHONPATH": str(source), "FAIRY_HOME": str(home), "FAIRY_API_TOKEN": TOKEN}
    variables["FAIRY_VIRTUAL_LANGUAGE"] = "zh"
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", "api.cli.main", "up", "--virtual", "1", "--port", "0"]
    with httpx.Client(headers={"Authorization": f"Bearer {TOKEN}"}, timeout=120, trust_env=False) as api:
        began = time.perf_counter()
        with psutil.Popen(command, cwd=source, env=variables, stdout=subprocess.PIPE, text=True) as up:
            try:
                if not (line := up.stdout.readline()).startswith(READY):
                    sys.exit(f"The Fairy in {source} did not start.")
                figures = {"ready_s": time.perf_counter() - began, "cpu_until_ready_s": cpu_seconds(up)}
                api.base_url = line.removeprefix(READY).strip()
                run_first_task(api)
                figures |= {"first_task_s": time.perf_counter() - began, "cpu_until_first_task_s": cpu_seconds(up)}
                return figures | {"memory_mb": sum(each.memory_full_info().pss for each in family(up)) / 2**20}
            finally:
                up.terminate()


def run_first_task(api: httpx.Client) -> None:
    phones = api.get("/api/devices").raise_for_status().json()["items"]
    if [phone["status"] for phone in phones] != ["idle"]:
        sys.exit(f"Fairy said that it was ready, but its phones were {phones}.")
    task = api.post("/api/tasks", json=FIRST_TASK).raise_for_status().json()
    while not task["ended_at"]:
        time.sleep(0.1)
        task = api.get(f"/api/tasks/{task['id']}").raise_for_status().json()
    if task["status"] != "succeeded":
        sys.exit(f"The first task did not succeed: {task['failure']}")


def family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def cpu_seconds(process: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:4]) for each in family(process))


def compare(sources: dict[str, Path], homes: list[str], rounds: int) -> dict[str, dict[str, Figures]]:
    runs: dict[str, dict[str, list[Figures]]] = {home: {name: [] for name in sources} for home in homes}
    with tempfile.TemporaryDirectory(prefix="fairy-start-") as temporary:
        folder = Path(temporary)
        for name, source in sources.items():  # not counted: it compiles the bytecode, and leaves a used home
            start_once(source, folder / name, folder / "bytecode")
        for number in range(rounds):
            for home in homes:
                for name, source in sources.items():
                    place = folder / (name if home == "used" else f"{name}-{number}")
                    runs[home][name].append(start_once(source, place, folder / "bytecode"))
    return {home: summary(by_source) for home, by_source in runs.items()}


def summary(runs: dict[str, list[Figures]]) -> dict[str, Figures]:
    medians = {name: {key: median(run[key] for run in each) for key in each[0]} for name, each in runs.items()}
    if other := medians.get("other"):
        medians["ratio"] = {key: medians["this"][key] / other[key] for key in other}
    return {name: {key: round(value, 2) for key, value in figures.items()} for name, figures in medians.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", type=unpacked_commit, metavar="DIR")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--homes", nargs="+", choices=["used", "new"], default=["used", "new"])
    given = parser.parse_args()
    compared = {"this": Path(__file__).parents[1]} | ({"other": given.against} if given.against else {})
    print(json.dumps(compare(compared, given.homes, given.rounds), indent=2))
