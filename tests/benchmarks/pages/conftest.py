import asyncio
import shutil
from pathlib import Path

import pytest

from benchmarks.pages.case import Case

CASES = Path(__file__).parents[2] / "cases"
PHONES = 3


def pytest_generate_tests(metafunc):
    if "case_name" in metafunc.fixturenames:
        metafunc.parametrize("case_name", sorted(folder.name for folder in CASES.iterdir() if folder.is_dir()))


@pytest.fixture(scope="session")
def needs_chromium():
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not on the PATH")


@pytest.fixture(scope="module")
async def runs(needs_chromium, request):
    """The module's selected cases in its MODE, by name. All are started together, since a run mostly waits."""
    from benchmarks.pages.runner import open_runner

    mode = request.module.MODE
    names = [item.callspec.params["case_name"] for item in request.session.items if item.path == request.path]
    async with open_runner([mode], min(PHONES, len(names))) as runner:
        started = {name: asyncio.create_task(runner.run(Case.read(CASES / name), mode)) for name in names}
        yield started
        for run in started.values():
            run.cancel()
        await asyncio.gather(*started.values(), return_exceptions=True)
