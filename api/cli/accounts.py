"""`fairy accounts`: which phone each account is logged in on."""

from typing import Annotated

import typer

from api.cli.client import connected, route
from api.cli.output import JsonFlag, out, print_items, print_result
from api.cli.typer_app import listing_app


def list_accounts(as_json: JsonFlag = False) -> None:
    """Every account, with its phone."""
    with connected() as client:
        accounts = client.items(route("accounts"))
    columns = {"Account": "account", "Phone": "serial", "Platform": "platform", "Shown as": "identity"}
    print_items(accounts, columns, as_json, "No account is bound: use `fairy accounts bind`.")


app = listing_app("Bind accounts to the phones that they are logged in on.", list_accounts)


@app.command()
def bind(
    account: str,
    serial: str,
    platform: Annotated[str | None, typer.Option(help="The app profile that it is an account of.")] = None,
    identity: Annotated[str | None, typer.Option(help="The name that the app shows for it.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Bind an account to a phone, or move it to another."""
    body = {"account": account, "device": serial, "platform": platform, "identity": identity}
    with connected() as client:
        binding = client.send("POST", route("accounts"), body)
    print_result(binding, as_json, f"Account {account} is bound to {binding['serial']}.")


@app.command()
def unbind(account: str) -> None:
    """Forget where an account is logged in."""
    with connected() as client:
        client.send("DELETE", route("accounts", account))
    out.print(f"Account {account} is bound to no phone.")
