"""`fairy eval`: run a suite, judge each attempt, and report."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from api.cli.flags import AdbFlag, pairs, phone_settings
from api.cli.lifetime import stop_as_on_ctrl_c
from api.cli.output import JsonFlag, command_app, notices, print_items, print_json
from models.errors import InputError

if TYPE_CHECKING:
    from api.cli.client import Client
    from api.evaluation.suite import Suite

OWN_PHONES = 4  # enough to keep two cores busy

app = command_app()


def _option(metavar: str, help: str, *names: str, **limits: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, **limits)


@app.command()
def evaluate(
    name: Annotated[str | None, typer.Argument(metavar="SUITE", help="A YAML file, builtin or miniwob.")] = None,
    only: Annotated[list[str] | None, _option("ID", "Only these tasks; * is a wildcard. Repeatable.")] = None,
    group: Annotated[list[str] | None, _option("NAME", "Only tasks that are in this group. Repeatable.")] = None,
    repeats: Annotated[
        int | None, _option("N", "Attempts at each task. [default: the suite's]", min=1, max=100)
    ] = None,
    seed: Annotated[int, _option("N", "Varies a shipped suite's phones; each repeat adds 1.", min=0)] = 1,
    threshold: Annotated[float | None, _option("RATE", "The least completion rate, from 0 to 1.", min=0, max=1)] = None,
    learn: Annotated[bool | None, typer.Option(help="Add and score templates. [default: the suite's]")] = None,
    device: Annotated[list[str] | None, _option("SERIAL", "Use this phone. Repeatable. [default: all]")] = None,
    label: Annotated[list[str] | None, _option("NAME=VALUE", "Use the phones with this label.")] = None,
    every_phone: Annotated[
        bool | None, typer.Option("--every-phone/--spread", help="Run each task on every phone, or on one.")
    ] = None,
    virtual: Annotated[int, _option("N", "Use N virtual phones. [shipped suites: 4]", min=0, max=100)] = 0,
    adb: AdbFlag = None,
    html: Annotated[Path | None, _option("FILE", "Also write the report as a web page.")] = None,
    junit: Annotated[Path | None, _option("FILE", "Also write it as JUnit XML.")] = None,
    as_json: JsonFlag = False,
    list_only: Annotated[bool, typer.Option("--list", help="Check the suite and list its tasks; run nothing.")] = False,
    schema: Annotated[bool, typer.Option("--schema", help="Print the JSON Schema of suite files.")] = False,
) -> None:
    """Run a suite of tasks, judge each, and report. The exit status is 1 below the suite's threshold."""
    from api.evaluation.choosing import choose_cases, choose_phones, open_suite
    from api.evaluation.reports import junit as junit_report
    from api.evaluation.reports import page, table
    from api.evaluation.runner import Runner
    from models.evaluation_report import report_on
    from models.suite import suite_schema

    if schema:
        return print(json.dumps(suite_schema(), indent=2, ensure_ascii=False))
    if name is None:
        raise InputError("Name a suite, as in: fairy eval builtin")
    suite, labels = open_suite(name, adb), pairs("--label", label)
    programme = suite.programme
    flags = {
        "cases": choose_cases(programme.cases, only or [], group or []),
        "repeats": repeats,
        "learn": learn,
        "every_phone": every_phone,
        "threshold": None
        if threshold is None
        else programme.threshold.model_copy(update={"completion_rate": threshold}),
    }
    programme = programme.model_copy(update={field: value for field, value in flags.items() if value is not None})
    if list_only:
        cases = [
            case.model_dump() | ({} if as_json else {"groups": ", ".join(case.groups)}) for case in programme.cases
        ]
        return print_items(cases, {"Task": "id", "Groups": "groups", "Ends": "ends"}, as_json, "")
    writers = [(path, render) for path, render in ((html, page.html_page), (junit, junit_report.junit_xml)) if path]
    for path, _ in writers:  # found out now, not after an hour
        _write(path, b"")
    stop_as_on_ctrl_c()
    with _fairy_for(suite, virtual, adb, min(OWN_PHONES, len(programme.cases) * programme.repeats)) as client:
        phones = choose_phones(client, device or [], labels)
        started_at, began = datetime.now(UTC), time.monotonic()
        attempts = Runner(client, suite, programme, seed, lambda each: notices.print(table.attempt_line(each))).run(
            phones
        )
        report = report_on(programme, attempts, seed, started_at, time.monotonic() - began)
    if as_json:
        print_json(report.model_dump(mode="json"))
    else:
        table.print_report(report)
    for path, render in writers:
        _write(path, render(report))
    if not report.passed:
        raise typer.Exit(1)
    return None


@contextmanager
def _fairy_for(suite: "Suite", virtual: int, adb: str | None, default_count: int) -> Iterator["Client"]:
    from api.cli.client import connected

    settings = phone_settings(virtual, adb)
    own_phones = suite.own_phones(virtual or default_count)
    if own_phones is None:
        with connected(settings, virtual, drive_phones=True) as client:
            if virtual and not client.temporary:
                raise InputError(f"Fairy is already running at {client.url}, with its own phones: drop --virtual.")
            yield client
        return
    if adb:
        raise InputError(f"{suite.programme.name} brings its own phones: drop --adb.")
    from api.evaluation.private import private_fairy

    with own_phones as phones, private_fairy(settings, phones) as client:
        yield client


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
