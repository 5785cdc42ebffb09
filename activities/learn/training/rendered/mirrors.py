"""Answers what other people's pages ask of the network from npm packages."""

import re
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, Route

from activities.learn.training.assets import table
from activities.learn.training.rendered.packages import unpacked


def mirror(page: Page, assets: Path) -> None:
    for pattern, (package, file) in table("rendered/mirrors").items():
        page.route(re.compile(pattern), partial(_answer, pattern, assets, package, file))


def _answer(pattern: str, assets: Path, package: str, file: str, route: Route) -> None:
    path = unpacked(assets, package) / next(re.finditer(pattern, route.request.url)).expand(file)
    if path.is_file():
        route.fulfill(path=path)
    else:
        route.abort()
