"""Checks of what an operator writes. Nothing here opens a connection."""

import pytest
from pydantic import SecretStr

from infra.chat.channels import platform_of
from infra.chat.signing import Signer
from infra.chat.webhook import check_callback_url
from infra.settings import load_settings
from models.errors import InputError

HOSTS = ["hooks.example", "*.Corp.example", "fixed.example:8443", "[::1]"]


@pytest.fixture
def allowing(settings_for, tmp_path):
    return settings_for(tmp_path, callback_hosts=HOSTS, callback_secret="s" * 16)


@pytest.mark.parametrize(
    "url", ["https://HOOKS.example:9/a?b", "http://a.b.corp.example", "https://fixed.example:8443/", "http://[::1]:9/"]
)
def test_allowed_hosts_pass(allowing, url):
    assert isinstance(check_callback_url(url, allowing), Signer)


@pytest.mark.parametrize(
    "url",
    [
        "https://hooks.example.other.invalid/",
        "https://xhooks.example/",
        "https://other.invalid/hooks.example",
        "https://other.invalid#@hooks.example",
        "https://hooks.example@other.invalid/",
        "https://user:password@hooks.example/",
        "https://corp.example/",
        "https://notcorp.example/",
        "https://fixed.example/",
        "https://hooks.example:99999/",
        "https://hooks.example/\r\nX: y",
        "ftp://hooks.example/",
        "hooks.example",
        "http://[",
        "",
    ],
)
def test_other_addresses_are_refused(allowing, url):
    with pytest.raises(InputError, match=r"^callback_url: "):
        check_callback_url(url, allowing)


def test_callbacks_are_never_unsigned(allowing):
    with pytest.raises(InputError, match="callback_secret"):
        check_callback_url("https://hooks.example/", allowing.model_copy(update={"callback_secret": None}))


@pytest.mark.parametrize("secret", ["short", "whsec_" + "!" * 20, "whsec_" + "A" * 21])
def test_weak_or_broken_signing_secret_is_explained(secret):
    with pytest.raises(InputError, match="openssl rand"):
        Signer(SecretStr(secret))


@pytest.mark.parametrize(
    ("name", "lines", "words"),
    [
        ("a", 'kind = "irc"', "'slack', 'feishu', 'telegram', 'webhook'"),
        ("a", 'kind = "slack"\nchat_id = "C1"\nbot_token = "hidden"\napprovers = ["U1"]', "needs `app_token`"),
        ("a", 'kind = "telegram"\nchat_id = -1\nbot_token = "hidden token"', "no spaces"),
        ("a", 'kind = "webhook"\nurl = "https://a.example"\nsecret = "hidden"', "at least 16"),
        ("a", 'kind = "webhook"\nurl = "a.example"\nsecret = "hidden-hidden-hidden"', "http"),
        ("a b", 'kind = "telegram"\nchat_id = -1\nbot_token = "hidden"', "24 letters"),
    ],
)
def test_wrong_channel_is_explained_without_its_token(tmp_path, monkeypatch, name, lines, words):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FAIRY_CHAT", raising=False)
    (tmp_path / "fairy.toml").write_text(f'[chat."{name}"]\n{lines}')
    with pytest.raises(InputError, match=words) as refusal:
        platform_of(name, load_settings().chat[name])
    assert "hidden" not in str(refusal.value)
