"""The limits that a policy and a task set: budgets, apps and prices."""

from decimal import Decimal
from fnmatch import fnmatchcase
from typing import NamedTuple

from activities.policy.wording import wording
from models.actions import Back, OpenApp, PressKey
from models.decision import Case, Spent, Verdict
from models.policy import Budgets, Policy, TestApp
from models.profile import Profiles
from models.screen import OrderItem
from models.task import Constraints


class Ruling(NamedTuple):
    verdict: Verdict
    rule: str
    reason: str
    approval_type: str | None = None
    audited: bool = False


def over_budget(spent: Spent, budgets: Budgets) -> Ruling | None:
    used_up = {
        "steps": spent.steps >= budgets.steps,
        "seconds": spent.seconds >= budgets.seconds,
        "model_cost": spent.model_cost > budgets.model_cost,
    }
    for name in (name for name, over in used_up.items() if over):
        reason = f"The task has used up its budget ({name}: {getattr(budgets, name):g}): raise `budgets.{name}`"
        return Ruling("refuse", f"budget.{name}", f"{reason} in the policy file.")
    return None


def is_way_out(case: Case) -> bool:
    """Back, Home and opening an app touch nothing in the app that is in front."""
    action = case.action
    return isinstance(action, Back | OpenApp) or (isinstance(action, PressKey) and action.key == "home")


def outside_apps(case: Case, policy: Policy, profiles: Profiles) -> Ruling | None:
    apps = policy.apps
    if isinstance(case.action, OpenApp):
        profile = profiles.named(case.action.app)
        packages = [case.opens] if case.opens else profile.packages if profile else []
        # An app that is known only by its icon is checked once it is in front.
        if not packages and not _is_listed(case.action.app, apps.deny, profiles):
            return None
        return next(
            filter(None, (_barred(package, policy, profiles) for package in packages or [case.action.app])), None
        )
    if is_way_out(case) or not case.screen.package:
        return None
    return _barred(case.screen.package, policy, profiles)


def marked_test_app(case: Case, policy: Policy, profiles: Profiles) -> TestApp | None:
    profile = profiles.for_package(case.screen.package)
    if profile and profile.commercial:
        return None
    marked = (app for app in policy.test_apps if app.package == case.screen.package)
    return next((app for app in marked if app.labels.items() <= case.device_labels.items()), None)


def over_constraints(amount: Decimal | None, items: list[OrderItem], limits: Constraints) -> Ruling | None:
    if amount is not None and limits.max_total is not None and amount > limits.max_total:
        return Ruling(
            "refuse", "constraint.max_total", f"The total, {amount}, is over the limit of {limits.max_total}."
        )
    for item in items:
        if item.price is not None and limits.max_price is not None and item.price > limits.max_price:
            reason = f'"{item.name}" costs {item.price}, over the limit of {limits.max_price} for one item.'
            return Ruling("refuse", "constraint.max_price", reason)
    return None


def unchecked_price(amount: Decimal | None, items: list[OrderItem], limits: Constraints) -> str:
    """Why the constraints cannot be vouched for; empty if they can."""
    if amount is None:
        return "The total cannot be read."
    if limits.max_price is not None and amount > limits.max_price and not any(item.price for item in items):
        return f"No item's price can be read, and the total is over the limit of {limits.max_price} for one item."
    return ""


def _barred(package: str, policy: Policy, profiles: Profiles) -> Ruling | None:
    apps = policy.apps
    if _is_listed(package, apps.deny, profiles):
        return Ruling("refuse", "app.denied", f"{package} is under `apps.deny` in the policy file.")
    if apps.allow is not None and not _is_listed(package, [*apps.allow, *wording().system_packages], profiles):
        return Ruling("refuse", "app.not_allowed", f"{package} is not under `apps.allow` in the policy file.")
    return None


def _is_listed(package: str, entries: list[str], profiles: Profiles) -> bool:
    profile = profiles.for_package(package)
    return any(
        fnmatchcase(package.casefold(), entry.casefold()) or (profile is not None and profile.is_called(entry))
        for entry in entries
    )
