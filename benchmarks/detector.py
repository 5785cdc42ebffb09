"""Measures the detector and the icon classifier alone, with no OCR and no merging.

    python -m benchmarks.detector [--screens ../shared/screens] [--weights DIR] [--assets DIR]

Generated screens come from seeds that training never uses, and icons from a family that it never sees. On real
screens the truth is the clickable nodes of each screen's UI tree, which has no types: that figure is one AP for all.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import cv2

from activities.learn.training.assets import Assets
from activities.learn.training.fetch import ensure_assets
from activities.learn.training.icon_crops import generate_icon
from activities.learn.training.measure import average_precision, measure_detector, reached
from activities.learn.training.screens.generate import generate_screen
from activities.recognize.detector import Detector
from activities.recognize.icons import IconClassifier
from benchmarks.real_screens import HALVES, half_of
from infra.inference.weights import DETECTOR, ICONS
from models.geometry import Box
from models.screen import Detection

Screen = tuple[list[Detection], list[Box]]
CONFIDENT = 0.5


def controls(detections: list[Detection]) -> list[Detection]:
    """What a tree would call clickable: no overlays, no decoration, and a row in place of its toggle."""
    rows = [each.box for each in detections if each.type == "list_item" and each.confidence >= CONFIDENT]
    return [
        each
        for each in detections
        if each.type not in ("dialog", "ad")
        and each.operable > 0.5
        and not (each.type in ("switch", "checkbox") and any(each.box.share_inside(row) > 0.7 for row in rows))
    ]


def tap_figures(screens: list[Screen]) -> dict[str, float]:
    """Whether a tap at the centre of each confident detection lands on a control, and on one of its own."""
    taps = [[reached(d.box.centre, truths) for d in found if d.confidence >= CONFIDENT] for found, truths in screens]
    hits = sum(len(set(landings) - {None}) for landings in taps)
    return {
        "screens": len(screens),
        "ap": average_precision(screens),
        "tap_recall": hits / sum(len(truths) for _, truths in screens),
        "tap_precision": hits / sum(map(len, taps)),
    }


def on_real_screens(detector: Detector, folder: Path) -> Iterator[tuple[str, dict[str, float]]]:
    both: list[Screen] = []
    for half in HALVES:
        screens = [(controls(detector.detect(image)), truths) for image, truths in half_of(folder, half)]
        yield f"real, {half}", tap_figures(screens)
        both += screens
    yield "real, all", tap_figures(both)


def on_icons(classifier: IconClassifier, assets: Assets, count: int, *, held_back: bool) -> dict[str, float]:
    answers = []
    for seed in range(count):
        icon = generate_icon(assets, seed, held_back=held_back)
        ((meaning, _),) = classifier.classify(icon.image, [Box(0, 0, icon.image.shape[1], icon.image.shape[0])])
        answers.append((meaning, icon.meaning))
    return {
        "accuracy": fmean(said == true for said, true in answers),
        "right_when_named": fmean(said == true for said, true in answers if said),
        "unknown_left_unnamed": fmean(said is None for said, true in answers if true is None),
    }


def report(title: str, figures: dict[str, float]) -> None:
    print(f"{title}: {json.dumps({name: round(value, 3) for name, value in figures.items()})}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the detector and the icon classifier.")
    parser.add_argument("--screens", type=Path, help="a folder of real screens, with labels.jsonl and trees")
    parser.add_argument("--weights", type=Path, default=DETECTOR.parent)
    parser.add_argument("--assets", type=Path, default=Path("build/training"))
    parser.add_argument("--count", type=int, default=400, help="generated screens; ten times as many icons")
    options = parser.parse_args()
    cv2.setNumThreads(0)
    assets, detector = ensure_assets(options.assets), Detector(options.weights / DETECTOR.name)
    samples = [generate_screen(assets, seed, with_task=True) for seed in range(options.count)]
    report("generated screens", measure_detector(detector, samples))
    classifier = IconClassifier(options.weights / ICONS.name)
    report("icons, trained families", on_icons(classifier, assets, 10 * options.count, held_back=False))
    report("icons, unseen family", on_icons(classifier, assets, 10 * options.count, held_back=True))
    if options.screens:
        for title, figures in on_real_screens(detector, options.screens):
            report(title, figures)


if __name__ == "__main__":
    main()
