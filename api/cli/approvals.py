"""`fairy approvals`: answer what agents ask to do."""

from typing import Annotated

import typer

from api.cli.client import connected, route
from api.cli.output import JsonFlag, listing_app, out, print_items, print_json, print_result
from api.cli.watching import approval_lines

ApprovalId = Annotated[str, typer.Argument(metavar="APPROVAL")]


def list_approvals(
    task: Annotated[str | None, typer.Option(help="Only those of this task.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Also the latest that were answered.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """The requests that wait for an answer."""
    with connected() as client:
        page = client.get(route("approvals"), task_id=task, status=None if everything else "pending", limit=200)
    columns = {"Approval": "id", "Status": "status", "Type": "approval_type", "Amount": "amount", "Action": "action"}
    print_items(page["items"], columns, as_json, "Nothing waits for an approval.")


app = listing_app("List, approve and reject what agents ask to do.", list_approvals)


@app.command()
def show(approval_id: ApprovalId, as_json: JsonFlag = False) -> None:
    """One request, with its items, amount and address."""
    with connected() as client:
        approval = client.get(route("approvals", approval_id))
    if as_json:
        return print_json(approval)
    return out.print(f"{approval_lines(approval)}\n  Status   {approval['status']}, until {approval['expires_at']}")


@app.command()
def approve(approval_id: ApprovalId, as_json: JsonFlag = False) -> None:
    """Let one action go ahead, on the screen that the request shows."""
    _answer(approval_id, "approve", as_json)


@app.command()
def reject(approval_id: ApprovalId, as_json: JsonFlag = False) -> None:
    """Refuse, which fails the task."""
    _answer(approval_id, "reject", as_json)


@app.command()
def code(approval_id: ApprovalId, as_json: JsonFlag = False) -> None:
    """Print a one-time code, with which the Temporal signal `approve` answers this request in your name."""
    with connected() as client:
        issued = client.send("POST", route("approvals", approval_id, "code"))
    print_result(issued, as_json, issued["code"])


def _answer(approval_id: str, answer: str, as_json: bool) -> None:
    with connected() as client:
        approval = client.send("POST", route("approvals", approval_id, answer))
    print_result(approval, as_json, f"Approval {approval_id} is {approval['status']}.")
