"""`fairy tokens`: API tokens and their roles."""

from typing import Annotated

import typer

from api.cli.client import connected, route
from api.cli.output import JsonFlag, notices, out, print_items, print_result
from api.cli.typer_app import listing_app


def list_tokens(as_json: JsonFlag = False) -> None:
    """Their names and roles."""
    with connected() as client:
        tokens = client.items(route("tokens"))
    columns = {"Name": "name", "Role": "role", "Revoked": "revoked_at"}
    print_items(tokens, columns, as_json, "There is only the admin token: add one with `fairy tokens create`.")


app = listing_app("Make and revoke API tokens.", list_tokens)


@app.command()
def create(
    name: str,
    role: Annotated[str, typer.Option(help="viewer, agent, operator, approver or admin.")],
    as_json: JsonFlag = False,
) -> None:
    """Make a token, and print it."""
    with connected() as client:
        token = client.send("POST", route("tokens"), {"name": name, "role": role})
    notices.print("Only its hash is kept, so it cannot be shown again.")
    print_result(token, as_json, token["token"])


@app.command()
def revoke(name: str) -> None:
    """Make a token useless at once."""
    with connected() as client:
        client.send("DELETE", route("tokens", name))
    out.print(f"Token {name} is revoked.")
