"""`fairy templates`: what Fairy has learned."""

from pathlib import Path
from typing import Annotated

import typer

from api.cli.client import Json, connected, route
from api.cli.output import JsonFlag, print_items, print_json, print_result, safe
from api.cli.typer_app import listing_app
from infra.steps_files import load_script

TemplateId = Annotated[str, typer.Argument(metavar="TEMPLATE")]


def list_templates(
    everything: Annotated[bool, typer.Option("--all", help="Also the archived ones.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Newest first."""
    with connected() as client:
        templates = client.items(route("templates"), archived=everything, limit=1000)
    rows = templates if as_json else [_row(each) for each in templates]
    columns = {"Template": "id", "Score": "quality_score", "Uses": "uses", "Status": "status", "Goal": "goal"}
    print_items(rows, columns, as_json, "There are no templates: a task that succeeds leaves one.")


def _row(template: Json) -> Json:
    return template | {"quality_score": f"{template['quality_score']:.2f}", "status": _status(template)}


def _status(template: Json) -> str:
    status = "pinned" if template["pinned"] else str(template["status"])
    return f"{status} for {template['owner']}" if template["owner"] else status


app = listing_app("List, export and import what Fairy has learned.", list_templates)


@app.command("show")
@app.command()
def export(template_id: TemplateId, as_json: JsonFlag = False) -> None:
    """Print a template, as the YAML that `fairy run --steps` reads."""
    with connected() as client:
        if as_json:
            print_json(client.get(route("templates", template_id)))
        else:
            print(client.request("GET", route("templates", template_id, "export")).text, end="")


@app.command("import")
def import_file(file: Path, as_json: JsonFlag = False) -> None:
    """Store a steps file as a template for its `goal`."""
    script = load_script(file, sources=False)
    with connected() as client:
        template = client.send("POST", route("templates"), script.model_dump(mode="json"))
    print_result(template, as_json, f"Template {template['id']} serves: {safe(template['goal'])}")


@app.command()
def publish(template_id: TemplateId, as_json: JsonFlag = False) -> None:
    """Offer steps that one token gave to everybody's tasks."""
    _change(template_id, "publish", as_json)


@app.command()
def archive(template_id: TemplateId, as_json: JsonFlag = False) -> None:
    """Stop offering a template. It is not deleted."""
    _change(template_id, "archive", as_json)


@app.command()
def restore(template_id: TemplateId, as_json: JsonFlag = False) -> None:
    """Make a demoted or archived template active again."""
    _change(template_id, "restore", as_json)


@app.command()
def pin(template_id: TemplateId, as_json: JsonFlag = False) -> None:
    """Keep a template active, whatever the review finds."""
    _change(template_id, "pin", as_json)


@app.command()
def unpin(template_id: TemplateId, as_json: JsonFlag = False) -> None:
    """Let the review judge a template again."""
    _change(template_id, "unpin", as_json)


@app.command()
def scores(template_id: TemplateId, as_json: JsonFlag = False) -> None:
    """How a template's score has moved, oldest first."""
    with connected() as client:
        points = client.items(route("templates", template_id, "scores"))
    rows = points if as_json else [each | {"quality_score": f"{each['quality_score']:.3f}"} for each in points]
    print_items(rows, {"At": "at", "Score": "quality_score", "Cause": "cause"}, as_json, "It has no scores.")


def _change(template_id: str, change: str, as_json: bool) -> None:
    with connected() as client:
        template = client.send("POST", route("templates", template_id, change))
    print_result(template, as_json, f"Template {template_id} is {_status(template)}.")
