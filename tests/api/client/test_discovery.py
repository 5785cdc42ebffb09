import os

import pytest

from fairy_client import Fairy, ServerError
from fairy_client.discovery import find_server
from infra.server_record import admin_token, announced

OWN, OTHER = "http://127.0.0.1:8420", "http://127.0.0.1:8421"  # nothing is sent to either


@pytest.fixture
def home(settings_for, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("FAIRY_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("FAIRY_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    settings = settings_for(tmp_path / "home")
    admin_token(settings)
    return settings


def test_the_homes_server_counts_only_while_it_runs(home):
    with announced(home, OWN):
        assert find_server(None, None) == (OWN, admin_token(home), "")
    with pytest.raises(ServerError, match=r"No Fairy is running on .*fairy up"):
        Fairy()


def test_the_homes_token_goes_to_no_other_server(home, monkeypatch):
    with announced(home, OWN):
        monkeypatch.setenv("FAIRY_URL", f"{OWN}/")
        assert find_server(None, None) == (OWN, admin_token(home), "")
        monkeypatch.setenv("FAIRY_URL", OTHER)
        with pytest.raises(ServerError, match="set FAIRY_API_TOKEN"):
            Fairy()


def test_arguments_win_over_variables_and_those_over_the_file(home, monkeypatch):
    (home.home / "fairy.toml").write_text(f'url = "{OTHER}"\napi_token = "of the file"')
    assert find_server(None, None) == (OTHER, "of the file", "")
    monkeypatch.setenv("FAIRY_API_TOKEN", "of the variable")
    assert find_server(None, None) == (OTHER, "of the variable", "")
    assert find_server(OWN, "given") == (OWN, "given", "")
    (home.home / "fairy.toml").write_text("url = ")
    with pytest.raises(ServerError, match=r"fairy\.toml cannot be read"):
        Fairy()


@pytest.mark.parametrize(
    ("url", "token"),
    [
        ("127.0.0.1:8420", "hunter2"),
        ("http://", "hunter2"),
        (f"{OWN}/#token=hunter2", "hunter2"),
        ("http://ann:hunter2@127.0.0.1:8420", "hunter2"),
        (OWN, "hunter2\n"),
    ],
)
def test_a_bad_address_or_token_is_refused_and_not_repeated(home, url, token):
    with pytest.raises(ServerError, match=r"FAIRY_\w+ should") as refusal:
        Fairy(url, token)
    assert "hunter2" not in str(refusal.value)
