import pytest


@pytest.mark.parametrize(
    ("variables", "language"),
    [({"LANG": "zh_TW.UTF-8"}, "zh"), ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"), ({"LANG": "de_DE.UTF-8"}, "en")],
)
def test_virtual_phones_are_in_the_users_language(monkeypatch, settings_for, tmp_path, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert settings_for(tmp_path).virtual_language == language
