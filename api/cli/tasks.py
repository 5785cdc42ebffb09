"""`fairy tasks`: look at tasks and steer them."""

from pathlib import Path
from typing import Annotated

import typer

from api.cli.client import Json, connected, route
from api.cli.output import JsonFlag, notices, out, print_items, print_json, print_result, safe
from api.cli.run import save_last_screen
from api.cli.typer_app import listing_app
from api.cli.watching import print_outcome, step_line, watch
from infra.documents import parse_document
from models.actions import PersonAction

TaskId = Annotated[str, typer.Argument(metavar="TASK")]
TaskIds = Annotated[list[str], typer.Argument(metavar="TASK...")]


def list_tasks(
    status: Annotated[str | None, typer.Option(help="Only tasks with this status.")] = None,
    device: Annotated[str | None, typer.Option(metavar="SERIAL", help="Only tasks of this phone.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=1000)] = 20,
    as_json: JsonFlag = False,
) -> None:
    """The newest tasks."""
    with connected() as client:
        page = client.get(route("tasks"), status=status, device=device, limit=limit)
    if as_json:
        return print_json(page)
    columns = {"Task": "id", "Status": "status", "Phone": "device", "Goal": "goal"}
    return print_items(page["items"], columns, False, "There are no tasks: start one with `fairy run`.")


app = listing_app("List, show, pause, take over, resume, cancel and export tasks.", list_tasks)


@app.command()
def show(
    task_id: TaskId,
    screenshot: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the last screen here.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """A task with its steps."""
    with connected() as client:
        task, steps = client.get(route("tasks", task_id)), client.items(route("tasks", task_id, "steps"))
        if screenshot:
            save_last_screen(client, task, screenshot)
    if as_json:
        return print_json(task | {"steps": steps})
    out.print(f"Task {task['id']}: {safe(task['goal'])}", style="bold")
    for step in steps:
        out.print(step_line(step))
    print_outcome(task, out)
    if task["device"]:
        out.print(f"On {safe(task['device'])}, with {task['model_calls']} model calls.", style="dim")
    if task["workflow_url"] and not client.temporary:
        out.print(f"Workflow: {task['workflow_url']}", style="dim")
    return None


@app.command("watch")
def watch_task(task_id: TaskId, as_json: JsonFlag = False) -> None:
    """Follow a task to its end."""
    with connected(drive_phones=True) as client:
        task = watch(client, task_id, notices if as_json else out)
    if as_json:
        print_json(task)
    else:
        print_outcome(task, out)
    raise typer.Exit(task["status"] != "succeeded")


@app.command()
def pause(task_id: TaskId, as_json: JsonFlag = False) -> None:
    """Stop the agent. It keeps its phone."""
    _steer([task_id], "pause", as_json)


@app.command()
def takeover(task_id: TaskId, as_json: JsonFlag = False) -> None:
    """Stop the agent, and act yourself with `fairy tasks input`."""
    _steer([task_id], "takeover", as_json)


@app.command()
def resume(
    task_ids: TaskIds,
    value: Annotated[str | None, typer.Option(help="What the task asked for, such as an SMS code.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Let the agent look afresh and go on."""
    _steer(task_ids, "resume", as_json, {"value": value})


@app.command()
def cancel(task_ids: TaskIds, as_json: JsonFlag = False) -> None:
    """End a task and free its phone."""
    _steer(task_ids, "cancel", as_json)


@app.command("input")
def send_input(
    task_id: TaskId,
    action: Annotated[str, typer.Argument(help="As YAML or JSON, such as '{tool: tap, target: OK}'.")],
    as_json: JsonFlag = False,
) -> None:
    """Act on the phone of a task that you have taken over."""
    body = parse_document(action, PersonAction, "The action").model_dump(mode="json")
    with connected() as client:
        step = client.send("POST", route("tasks", task_id, "input"), body)
    if as_json:
        return print_json(step)
    return out.print(step_line(step))


@app.command()
def export(
    task_id: TaskId,
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Default: a folder named as the task.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a task's files, with a replay that opens in any browser and needs nothing else."""
    from api.cli.export import export_task

    with connected() as client:
        replay = export_task(client, task_id, folder)
    written = {"folder": str(replay.parent), "replay": str(replay)}
    print_result(written, as_json, f"Written to {replay.parent}. Open {replay} in a browser.")


def _steer(task_ids: list[str], command: str, as_json: bool, body: Json | None = None) -> None:
    with connected() as client:
        for task_id in task_ids:
            response = client.request("POST", route("tasks", task_id, command), json=body)
            if as_json:
                print_json(response.json())
            elif response.status_code == 202:
                out.print("No input will follow, but one is under way: `fairy tasks show` tells when it has ended.")
            else:
                out.print(f"Task {task_id} is {response.json()['status'].replace('_', ' ')}.")
