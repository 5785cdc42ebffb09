import re
from pathlib import Path

import pytest

from activities.policy.loading import load_policy
from infra.documents import parse_document
from infra.settings import Settings
from models.errors import InputError
from models.policy import Policy
from models.profile import Profile


def test_no_file_gives_the_defaults(tmp_path):
    assert load_policy(Settings(home=tmp_path)) == Policy()


def test_file_in_the_home_changes_only_what_it_names(tmp_path):
    (tmp_path / "policy.yaml").write_text("version: 1\nbudgets: {steps: 40}\ncontrols:\n  send: [launch ...]\n")
    policy = load_policy(Settings(home=tmp_path))
    assert (policy.budgets.steps, policy.budgets.seconds) == (40, Policy().budgets.seconds)
    assert policy.controls["send"].match("Launch it")


def test_named_file_that_is_missing_is_not_skipped(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        load_policy(Settings(home=tmp_path, policy_file=tmp_path / "strict.yaml"))


@pytest.mark.parametrize(
    "line",
    [
        "budgest: {steps: 5}",
        "budgets: {steps: many}",
        "privacy_consent: sometimes",
        "test_apps: [{package: org.mine, labels: {}}]",
        "test_apps: [{package: com.taobao.taobao, labels: {rack: qa}}]",
    ],
)
def test_broken_file_is_refused_with_its_line(tmp_path, line):
    (tmp_path / "policy.yaml").write_text(f"version: 1\n{line}\n")
    with pytest.raises(InputError, match=r"policy\.yaml, line 2"):
        load_policy(Settings(home=tmp_path))


@pytest.mark.parametrize(("page", "model"), [("policy.md", Policy), ("profiles.md", Profile)])
def test_example_in_the_manual_is_valid(page, model):
    text = (Path(__file__).parents[3] / "docs" / page).read_text("utf-8")
    example = "".join(re.findall(r"```yaml\n(?!steps:)(.*?)```", text, re.DOTALL))
    assert parse_document(example, model, page).model_fields_set == set(model.model_fields)
