"""Renders each source's share of screens, apart from those that are already on disk."""

from collections.abc import Callable, Sequence
from pathlib import Path

from activities.learn.training.assets import Assets
from activities.learn.training.rendered.browser import chromium, render
from activities.learn.training.rendered.sources import Source
from activities.learn.training.rendered.store import folder_of, save_screen


def render_missing(folder: Path, assets: Assets, sources: Sequence[Source], tell: Callable[[str], None]) -> None:
    for source in sources:
        home = folder_of(folder, source)
        if seeds := [seed for seed in range(source.screens) if not (home / f"{seed}.json").exists()]:
            with chromium() as browser:
                for seed, sample in zip(seeds, render(browser, folder, assets, source, seeds), strict=True):
                    save_screen(sample, home / f"{seed}.jpg")
            tell(f"Rendered {len(seeds)} screens of {source.name}")
