"""Measures the detector and the icon classifier alone, with no OCR and no merging.

    python -m benchmarks.detector [--screens ../shared/screens] [--weights DIR] [--assets DIR]

Generated screens come from seeds that training never uses, and icons from a family that it never sees. On real
screens the truth is the clickable nodes of each screen's UI tree, which has no types: that figure is one AP for all.
"""

import argparse
import json
import re
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median
from xml.etree import ElementTree

import cv2
import numpy as np
from PIL import Image

from activities.learn.training.assets import Assets
from activities.learn.training.fetch import ensure_assets
from activities.learn.training.icon_crops import generate_icon
from activities.learn.training.measure import average_precision, measure_detector
from activities.learn.training.screens.generate import generate_screen
from activities.recognize.detector import Detector
from activities.recognize.icons import IconClassifier
from infra.inference.weights import DETECTOR, ICONS
from models.geometry import Box
from models.screen import Detection

Screen = tuple[list[Detection], list[Box]]
CONFIDENT = 0.5


def clickable(tree: Path, screen: Box) -> list[Box]:
    """The nodes that a finger could use: neither slivers nor the page's own containers."""
    boxes = {
        Box(*map(int, re.findall(r"-?\d+", node.attrib["bounds"]))).intersection(screen)
        for node in ElementTree.parse(tree).iter("node")
        if node.get("clickable") == "true"
        and node.get("enabled") != "false"
        and node.get("package") != "com.android.systemui"
    }
    return [box for box in boxes if min(box.width, box.height) >= screen.width / 50 and box.area <= screen.area / 4]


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


def landing(detection: Detection, truths: list[Box]) -> Box | None:
    return min((box for box in truths if box.holds(detection.box.centre)), key=lambda box: box.area, default=None)


def tap_figures(screens: list[Screen]) -> dict[str, float]:
    """Whether a tap at the centre of each confident detection lands on a control, and on one of its own."""
    taps = [[landing(each, truths) for each in found if each.confidence >= CONFIDENT] for found, truths in screens]
    reached = sum(len(set(landings) - {None}) for landings in taps)
    return {
        "screens": len(screens),
        "ap": average_precision(screens),
        "tap_recall": reached / sum(len(truths) for _, truths in screens),
        "tap_precision": reached / sum(map(len, taps)),
    }


def reliability(screens: list[Screen]) -> dict[str, float]:
    """For each band of confidence, the share of detections whose centre is on a control."""
    bands: dict[str, list[bool]] = {}
    for found, truths in screens:
        for each in found:
            low = min(int(each.confidence * 5), 4) / 5
            bands.setdefault(f"{low:.1f}-{low + 0.2:.1f}", []).append(landing(each, truths) is not None)
    return {band: fmean(hits) for band, hits in sorted(bands.items())}


def on_real_screens(detector: Detector, folder: Path) -> Iterator[tuple[str, dict[str, float]]]:
    # The generator was designed by looking at the first half only. An app's screens all fall in one half.
    halves: tuple[list[Screen], list[Screen]] = ([], [])
    times = []
    for row in map(json.loads, (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines()):
        if not row.get("tree"):
            continue
        image = np.asarray(Image.open(folder / row["image"]).convert("RGB"))
        began = time.process_time()
        detections = detector.detect(image)
        times.append(1000 * (time.process_time() - began))
        truths = clickable(folder / row["tree"], Box(0, 0, image.shape[1], image.shape[0]))
        halves[zlib.crc32(row["image"].rsplit("-", 1)[0].encode()) % 2].append((controls(detections), truths))
    both = halves[0] + halves[1]
    yield "real, studied half", tap_figures(halves[0])
    yield "real, unseen half", tap_figures(halves[1])
    yield "real, all", tap_figures(both) | {"median_cpu_ms": median(times)}
    yield "real, on a control by confidence", reliability(both)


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
