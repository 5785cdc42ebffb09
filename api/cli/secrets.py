"""`fairy secrets`: passwords that tasks use by name."""

import sys
from typing import Annotated

import typer

from api.cli.client import connected, route
from api.cli.output import JsonFlag, listing_app, out, print_items, print_result

AccountFlag = Annotated[str | None, typer.Option("--account", help="Only this account's tasks may use it.")]


def list_secrets(as_json: JsonFlag = False) -> None:
    """Their names. A value is never shown."""
    with connected() as client:
        secrets = client.items(route("secrets"))
    columns = {"Name": "name", "Account": "account", "App": "app"}
    print_items(secrets, columns, as_json, "No secret is stored: use `fairy secrets set`.")


app = listing_app("Store passwords that tasks use by name, as {secret:NAME}.", list_secrets)


@app.command("set")
def set_secret(
    name: str,
    package: Annotated[str, typer.Option("--app", metavar="PACKAGE", help="The only app that it is typed into.")],
    account: AccountFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Store a secret. The value comes from a prompt or standard input, so it stays out of the shell's history."""
    value = typer.prompt("Value", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
    with connected() as client:
        secret = client.send(
            "POST", route("secrets"), {"name": name, "value": value, "app": package, "account": account}
        )
    print_result(secret, as_json, f"Stored. Tasks type it as {{secret:{name}}}.")


@app.command()
def delete(name: str, account: AccountFlag = None) -> None:
    """Remove a secret."""
    with connected() as client:
        client.request("DELETE", route("secrets", name), params={"account": account or ""})
    out.print(f"Secret {name} is deleted.")
