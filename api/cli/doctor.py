"""`fairy doctor`: check the set-up, and say how to mend what is wrong."""

import asyncio
from collections.abc import Iterator
from contextlib import closing
from typing import Literal, NamedTuple

import httpx
import typer
from rich.text import Text

from activities.policy.loading import load_policy, policy_path
from activities.recognize.page.profiles import load_profiles
from activities.recognize.recognizer import Recognizer
from api.cli.client import Client, route
from api.cli.flags import AdbFlag
from api.cli.output import JsonFlag, command_app, out, print_json, safe
from infra.android.errors import Disconnected
from infra.android.server import Adb
from infra.backend import open_backend
from infra.local_stack import is_provisioned
from infra.server_record import announced_url
from infra.settings import Settings, load_settings
from models.errors import FairyError
from models.policy_version import PolicyVersion

app = command_app()

_STYLES = {"ok": ("✓", "green"), "warning": ("!", "yellow"), "error": ("✗", "red")}
_ADVICE = {
    "unauthorized": "is unauthorized: accept the USB debugging prompt on its screen.",
    "offline": "is offline: plug it in again, or restart the adb server.",
}


class Finding(NamedTuple):
    status: Literal["ok", "warning", "error"]
    detail: str


@app.command()
def doctor(adb: AdbFlag = None, as_json: JsonFlag = False) -> None:
    """Check the services, policy, recognition, phones and model. Exits with 1 if anything is broken."""
    settings = load_settings(adb=adb)
    checks = {"services": _services, "policy": _policy, "recognition": _recognition, "phones": _phones, "model": _model}
    found = []
    for name, check in checks.items():
        for status, detail in _despite_errors(check(settings)):
            found.append({"check": name, "status": status, "detail": detail})
            if not as_json:
                out.print(Text.assemble(_STYLES[status], f" {name:<12}", safe(detail)))
    if as_json:
        print_json({"items": found, "next": None})
    raise typer.Exit(any(each["status"] == "error" for each in found))


def _despite_errors(findings: Iterator[Finding]) -> Iterator[Finding]:
    try:
        yield from findings
    except FairyError as error:
        yield Finding("error", str(error))


def _services(settings: Settings) -> Iterator[Finding]:
    async def connect() -> None:
        async with open_backend(settings):
            pass

    if url := settings.url or announced_url(settings):
        client = Client(settings.model_copy(update={"url": url}))
        client.get("/healthz")
        yield Finding("ok", f"Fairy answers at {url}, and the token has the role {client.get(route('me'))['role']}.")
    elif settings.temporal_address and settings.postgres_url and settings.s3_url:
        asyncio.run(connect())
        yield Finding("ok", "Temporal, PostgreSQL and the artifact store answer.")
    elif is_provisioned(settings):
        yield Finding("ok", f"The embedded services are installed. Their state is in {settings.home}.")
    else:
        yield Finding("warning", "The first start will install Temporal, PostgreSQL and MinIO from conda-forge.")


def _policy(settings: Settings) -> Iterator[Finding]:
    policy, profiles, path = load_policy(settings), load_profiles(settings.home), policy_path(settings)
    yield Finding("ok", f"The policy and {len(profiles.items)} app profiles load.")
    if url := settings.url or announced_url(settings):
        in_force = PolicyVersion(**Client(settings.model_copy(update={"url": url})).get(route("policy")))
        yield Finding("ok", f"Version {in_force.version} of the policy is in force, from {in_force.source}.")
        if path and policy != in_force.policy:
            yield Finding("warning", f"{path} differs from it: put it in force with `fairy policy set`, or remove it.")
        policy = in_force.policy
    for test_app in policy.test_apps:
        yield Finding("warning", f"{test_app.package} is a test app: its approvals are automatic, and it may pay.")


def _recognition(settings: Settings) -> Iterator[Finding]:
    versions = Recognizer(settings).versions
    yield Finding("ok", ", ".join(f"{name} {version}" for name, version in versions.items()))


def _phones(settings: Settings) -> Iterator[Finding]:
    adb = Adb(settings.adb)
    try:
        phones = adb.phones()
    except Disconnected as error:
        yield Finding("warning" if settings.adb == Settings.model_fields["adb"].default else "error", str(error))
        return
    if not phones:
        yield Finding("warning", f"The adb server at {adb.address} has no phone: plug one in with USB debugging on.")
    for serial, connection in phones.items():
        if connection == "online":
            yield from _despite_errors(_phone(adb, serial))
        else:
            yield Finding("error", f"Phone {serial} {_ADVICE[connection]}")
    if phones:
        yield Finding(
            "warning",
            "uiautomator2's server on a phone listens on port 9008 of every interface, with no password, and can run "
            "shell commands: keep phones on a network that you trust.",
        )


def _phone(adb: Adb, serial: str) -> Iterator[Finding]:
    with closing(adb.gateway(serial)) as gateway:
        facts, shot, tree = gateway.facts(), gateway.take_screenshot(), gateway.dump_ui()
        seen = f"a {shot.width}×{shot.height} screenshot and {'a' if tree else 'no'} UI tree"
        yield Finding("ok", f"Phone {serial}, {facts.model} with Android {facts.android_version}, gives {seen}.")
        if gateway.automator_problem:
            yield Finding("warning", f"Phone {serial} is driven over plain ADB: {gateway.automator_problem}")


def _model(settings: Settings) -> Iterator[Finding]:
    profiles = settings.model_profiles()
    if not profiles:
        yield Finding("ok", "None is set, so steps, templates and the local planner do the work: see docs/models.md.")
    for name, profile in profiles.items():
        key = {"Authorization": f"Bearer {profile.api_key.get_secret_value()}"} if profile.api_key else {}
        try:
            status = httpx.get(f"{profile.base_url.rstrip('/')}/models", headers=key, timeout=10).status_code
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            yield Finding("error", f"Model profile {name}: its server cannot be reached ({type(error).__name__}).")
        else:
            refused = status in (401, 403)
            verdict = "refuses the API key" if refused else "answers"
            yield Finding("error" if refused else "ok", f"Model profile {name}: its server {verdict}.")
