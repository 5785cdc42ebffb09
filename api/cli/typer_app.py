"""How each command is declared. It is apart from their output, so that a worker loads no library for tables."""

from collections.abc import Callable
from typing import Any

import typer
from typer.core import TyperGroup


def command_app(summary: str | None = None, group: type[TyperGroup] = TyperGroup) -> typer.Typer:
    return typer.Typer(
        help=summary,
        cls=group,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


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
