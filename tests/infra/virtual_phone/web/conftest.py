import shutil

import pytest


@pytest.fixture(scope="module")
def chromium():
    pytest.importorskip("playwright")
    if shutil.which("chromium") is None:
        pytest.skip("Chromium is not on the PATH")
    from infra.virtual_phone.web import Chromium

    with Chromium() as chromium:
        yield chromium
