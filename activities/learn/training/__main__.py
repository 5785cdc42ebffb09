"""python -m activities.learn.training: rebuilds the shipped weights."""

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path

from activities.learn.training.fetch import ensure_assets
from activities.learn.training.schedule import Progress, Schedule
from infra.inference.weights import DETECTOR, ICONS, MEANINGS
from models.errors import FairyError, InputError

# For one large GPU.
RECIPES = {
    "detector": Schedule(steps=60_000, batch=32, learning_rate=3e-3, static_share=0.7, pool=36_000),
    "icons": Schedule(steps=8_000, batch=1024, learning_rate=4e-3, pool=1_000_000),
}
CPU_POOL_DIVISOR = 20


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m activities.learn.training", description="Rebuild Fairy's networks.")
    networks = ["all", "detector", "icons", "meanings", "fetch"]
    parser.add_argument("what", choices=networks, help="`fetch` only gets the assets")
    parser.add_argument("--assets", type=Path, default=Path("build/training"), help="fonts and icons are kept here")
    parser.add_argument("--out", type=Path, default=DETECTOR.parent, help="folder for the weights")
    parser.add_argument("--start", type=Path, help="folder of weights to go on from")
    parser.add_argument("--steps", type=int, help="for each network")
    parser.add_argument("--minutes", type=float, help="fit each network's run into this time")
    parser.add_argument("--batch", type=int)
    parser.add_argument("--pool", type=int, help="generated examples kept in the device's memory")
    parser.add_argument("--learning-rate", type=float)
    parser.add_argument("--ema-decay", type=float)
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default="auto")
    parser.add_argument("--workers", type=int, default=max(0, (os.cpu_count() or 1) - 2), help="that generate data")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args(arguments)


def show(progress: Progress) -> None:
    print(f"{progress.done:4.0%}  step {progress.step}  {progress.stage}  loss {progress.loss:.3f}", flush=True)


def build(options: argparse.Namespace) -> None:
    if options.what == "fetch":
        ensure_assets(options.assets)
        return
    # Imported here, so that --help works and a missing PyTorch is reported in one line.
    from activities.learn.training.detector_training import train_detector
    from activities.learn.training.icon_training import train_icons
    from activities.learn.training.loop import choose_device
    from activities.learn.training.text_training import train_meanings

    if options.what in ("all", "meanings"):
        options.out.mkdir(parents=True, exist_ok=True)
        train_meanings(options.out / MEANINGS.name, options.seed, print)
        print(f"Wrote {options.out / MEANINGS.name}")
    if options.what == "meanings":
        return
    assets = ensure_assets(options.assets)
    for name, file, train in (("icons", ICONS.name, train_icons), ("detector", DETECTOR.name, train_detector)):
        if options.what not in ("all", name):
            continue
        recipe = RECIPES[name]
        if choose_device(replace(recipe, device=options.device)).type == "cpu":
            recipe = replace(recipe, pool=recipe.pool // CPU_POOL_DIVISOR)
        flags = ("steps", "batch", "pool", "learning_rate", "ema_decay", "device", "workers", "seed")
        schedule = replace(
            recipe,
            seconds=options.minutes and options.minutes * 60,
            start=options.start and options.start / file,
            checkpoint=options.assets / "checkpoints" / file,
            **{flag: value for flag in flags if (value := getattr(options, flag)) is not None},
        )
        train(options.out / file, schedule, assets, on_progress=show)
        print(f"Wrote {options.out / file}")


if __name__ == "__main__":
    try:
        build(parse(sys.argv[1:]))
    except FairyError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
