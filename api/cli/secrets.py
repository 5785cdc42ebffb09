"""`fairy secrets`: passwords that tasks use by name."""

import asyncio
import sys
from typing import Annotated

import typer

from api.cli.client import connected, route
from api.cli.output import JsonFlag, out, print_items, print_result
from api.cli.typer_app import listing_app
from infra.settings import load_settings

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


@app.command("new-key")
def new_key() -> None:
    """Go on after the secret key is lost. Every stored secret is deleted, and unfinished tasks wait for a person."""
    from infra.local_stack import record_stores, refuse_unused_home
    from infra.postgres.database import open_database
    from infra.postgres.keys import replace_key

    async def replace() -> list[str]:
        async with await open_database(services) as pool:
            return await replace_key(settings, pool)

    settings = load_settings()
    refuse_unused_home(settings)
    with record_stores(settings) as services:
        names = asyncio.run(replace())
    out.print("The key is replaced: give every host the new one, and restart them. Unfinished tasks wait for you.")
    if names:
        out.print(f"Store these secrets again: {', '.join(names)}.")
