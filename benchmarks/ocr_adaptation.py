"""Adapting the text reader from end to end, on the real stack, to a font that PP-OCR reads badly.

    python -m benchmarks.ocr_adaptation [--font NAME] [--screens ../shared/screens] [--keep FILE | --reader FILE]

Tasks look at web pages in a font of Fontsource. `fairy learn` keeps what was misread, and `fairy learn retrain` runs
with its defaults. Errors are counted on other pages, of words that no task saw. It needs the training and web extras,
and npm.
"""

import argparse
import asyncio
import json
import os
import shutil
import sys
import time
from pathlib import Path

from activities.recognize.recognizer import Recognizer
from activities.recognize.tree import parse_tree
from benchmarks import font_pages
from benchmarks.pages.phone import PagePhone
from benchmarks.rack import TOKEN, Json, Rack, running_rack
from benchmarks.recognition import labels, load
from benchmarks.retraining import report, weights_in_use
from infra.inference.weights import SHIPPED
from infra.local_stack import ChildProcess
from infra.settings import load_settings
from infra.virtual_phone.web import Chromium
from models.model_versions import BASE_READER
from models.text import plain
from workers.supervisor import service_variables

SEEN_SEEDS, UNSEEN_SEEDS = range(60), range(1000, 1030)
MOST_RECALL_LOST = 0.005
FAIRY = (sys.executable, "-m", "api.cli.main")


async def look_at(rack: Rack, phone: PagePhone, html: str) -> Json:
    await asyncio.to_thread(font_pages.show, phone, html)
    task = await rack.attend(
        await rack.start("look", steps=[{"expect": {"absent": "Zzyzx"}}], device=phone.serial, learn=True)
    )
    return dict((await rack.call("GET", f"/api/tasks/{task['id']}")).json())


async def fairy(rack: Rack, *words: str) -> Json:
    variables = os.environ | {"FAIRY_URL": rack.url, "FAIRY_API_TOKEN": TOKEN}
    command = await asyncio.create_subprocess_exec(
        *FAIRY, *words, "--json", env=variables, stdout=asyncio.subprocess.PIPE
    )
    return dict(json.loads((await command.communicate())[0]))


def text_recall(recognizer: Recognizer, screens: Path) -> float:
    """As ../shared/tools/score_screens.py counts it, which rounds too much to judge a loss of 0.005."""
    found = []
    for row in (row for row in labels(screens.parent) if row.get("tree")):
        layout = recognizer.read(load(screens / row["image"]))
        windows = parse_tree((screens / row["tree"]).read_text("utf-8"), layout.width, layout.height)
        shown = {
            plain(node.text)
            for window in windows
            for node in window.walk()
            if min(node.box.width, node.box.height) >= layout.width / 50 and node.package != "com.android.systemui"
        }
        read = plain("".join(element.text for element in layout.elements))
        found += [label in read for label in shown if 2 <= len(label) <= 30]
    return sum(found) / len(found)


async def adapt(
    phone: PagePhone, pages: list[str], base: Recognizer, keep: Path | None
) -> tuple[Recognizer, dict[str, bool]]:
    async with running_rack([phone]) as rack:
        tasks = [await look_at(rack, phone, page) for page in pages]
        report("tasks", {"run": len(tasks), "succeeded": sum(task["status"] == "succeeded" for task in tasks)})
        report("crops kept by the night", (await fairy(rack, "learn"))["text_crops"])
        known, began = rack.backend.settings, time.monotonic()
        with ChildProcess(
            "training", [*FAIRY, "worker", "--training"], known.home, env=os.environ | service_variables(known)
        ):
            run = await fairy(rack, "learn", "retrain", "--only", "reader")
        made = run["made"] or sys.exit(f"Nothing was trained: {run['skipped']}")
        report("retraining", {"status": made["status"], "seconds": time.monotonic() - began} | made["trials"][0])
        weights = await weights_in_use(rack)
        if keep and "reader" in weights:
            shutil.copyfile(weights["reader"], keep)
        adapted = await asyncio.to_thread(base.with_weights, weights)
        first = await look_at(rack, phone, pages[0])
        await rack.call("POST", "/api/learning/versions/rollback")
        second = await look_at(rack, phone, pages[0])
    used, used_later = (task["environment"]["model_versions"]["reader"] for task in (first, second))
    return adapted, {
        "it was promoted": made["status"] == "in_use",
        "the next task read with it": used == made["digests"]["reader"],
        "after the rollback, with the base": used_later == BASE_READER,
    }


def main(name: str, screens: Path | None, keep: Path | None, reader: Path | None) -> bool:
    font, base = font_pages.fontsource(name), Recognizer(load_settings())
    seen, unseen = (font_pages.words(held_out) for held_out in (False, True))
    with Chromium() as chromium:
        phone = PagePhone("web", chromium, "tree")
        shots = [font_pages.shot(phone, font_pages.page(font, seed, unseen)) for seed in UNSEEN_SEEDS]
        report(f"base reader on {name}", before := font_pages.errors(base, shots))
        pages = [font_pages.page(font, seed, seen) for seed in SEEN_SEEDS]
        checks: dict[str, bool] = {}
        if reader:
            adapted = base.with_weights(SHIPPED | {"reader": reader})
        else:
            adapted, checks = asyncio.run(adapt(phone, pages, base, keep))
    report(f"reader in use on {name}", after := font_pages.errors(adapted, shots))
    checks["wrong characters are halved"] = after["wrong_characters"] <= before["wrong_characters"] / 2
    if screens:
        recall = {"base": text_recall(base, screens), "in use": text_recall(adapted, screens)}
        report("text recall on real screens", recall)
        checks["real screens are read as well"] = recall["base"] - recall["in use"] <= MOST_RECALL_LOST
    report("checks", checks)
    return all(checks.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--font", default="miss-fajardose", help="the NAME of the npm package @fontsource/NAME")
    parser.add_argument("--screens", type=Path, help="real screens with trees, on which it must not lose")
    parser.add_argument("--keep", type=Path, help="a file for the promoted reader")
    parser.add_argument("--reader", type=Path, help="one that was kept, to measure in place of training another")
    arguments = parser.parse_args()
    sys.exit(0 if main(arguments.font, arguments.screens, arguments.keep, arguments.reader) else 1)
