"""What the commands share: how they are declared and how they print."""

import json
from collections.abc import Callable
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text
from typer.core import TyperGroup

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]

# Markup is off because these print text from phones and users.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
notices = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def command_app(summary: str | None = None, group: type[TyperGroup] = TyperGroup) -> typer.Typer:
    return typer.Typer(
        help=summary,
        cls=group,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def print_json(document: object) -> None:
    print(json.dumps(document, ensure_ascii=False))


def safe(value: object) -> str:
    """Text from a phone or a user, with no control character left to steer the terminal."""
    return "" if value is None else "".join(c if c.isprintable() else " " for c in str(value))


def print_items(items: list[dict[str, Any]], columns: dict[str, str], as_json: bool, if_none: str) -> None:
    """A list as the API gives it, or a table of some of its fields. `columns` maps headings to fields."""
    if as_json:
        return print_json({"items": items, "next": None})
    if not items:
        return out.print(if_none)
    table = Table(*columns, box=None, pad_edge=False, header_style="bold")
    for item in items:
        table.add_row(*(Text(safe(item.get(field))) for field in columns.values()))
    for column in table.columns:
        column.overflow = "fold"
    table.columns[0].no_wrap = True
    return (out if out.is_terminal else Console(width=10_000)).print(table, soft_wrap=False)


def listing_app(summary: str, list_command: Callable[..., None]) -> typer.Typer:
    """A group whose `list` is also what runs when no subcommand is named."""
    app = command_app(summary, _ListsByDefault)
    app.callback()(lambda: None)
    app.command("list")(list_command)
    return app


class _ListsByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        unnamed = not args or (args[0].startswith("-") and args[0] not in ("-h", "--help"))
        return super().parse_args(ctx, ["list", *args] if unnamed else args)


def print_result(document: object, as_json: bool, words: str) -> None:
    if as_json:
        print_json(document)
    else:
        out.print(words)
