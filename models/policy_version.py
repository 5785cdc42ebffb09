"""The policy that all hosts go by, as PostgreSQL keeps it."""

from datetime import datetime
from fnmatch import fnmatchcase

from models.base import Record
from models.phrases import Phrases
from models.policy import AppLists, Budgets, Policy


class PolicyVersion(Record):
    version: int  # 0 is the built-in defaults
    text: str  # the file, as it was written
    policy: Policy  # what it means
    source: str  # where it came from, in words
    created_by: str
    created_at: datetime


def tightened(policy: Policy, by: Policy) -> Policy:
    """A policy that allows only what both do."""
    budgets = {name: min(limit, getattr(by.budgets, name)) for name, limit in policy.budgets}
    controls = {
        risk: Phrases(tuple(_union(*(list(each.controls.get(risk, Phrases()).root) for each in (policy, by)))))
        for risk in policy.controls | by.controls
    }
    test_apps = [
        mine.model_copy(update={"labels": mine.labels | theirs.labels, "login": mine.login and theirs.login})
        for mine in policy.test_apps
        for theirs in by.test_apps
        if mine.package == theirs.package and mine.labels | theirs.labels == theirs.labels | mine.labels
    ]
    stricter = {
        "budgets": Budgets(**budgets),
        "apps": AppLists(allow=_common(policy.apps.allow, by.apps.allow), deny=_union(policy.apps.deny, by.apps.deny)),
        "test_apps": policy.test_apps if policy.test_apps == by.test_apps else test_apps,
        "controls": controls,
    }
    asking = {name: "ask" for name, choice in by if choice == "ask"}
    return policy.model_copy(update=stricter | asking)


def _union(first: list[str], second: list[str]) -> list[str]:
    return first + [entry for entry in second if entry not in first]


def _common(first: list[str] | None, second: list[str] | None) -> list[str] | None:
    """The entries of each list that the other wholly covers."""
    if first is None or second is None:
        return second if first is None else first
    kept = [entry for entry in first if _is_covered(entry, second)]
    return kept + [entry for entry in second if _is_covered(entry, first) and not _is_covered(entry, kept)]


def _is_covered(entry: str, patterns: list[str]) -> bool:
    # Only a `*` can stand for another entry's wildcard.
    is_package = not set(entry) & set("*?[")
    usable = (pattern for pattern in patterns if is_package or not set(pattern) & set("?["))
    return entry in patterns or any(fnmatchcase(entry.casefold(), pattern.casefold()) for pattern in usable)
