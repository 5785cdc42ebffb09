"""`fairy mcp`: serve outside agents."""

from api.cli.client import connected
from api.cli.flags import VirtualFlag
from api.cli.lifetime import stop_as_on_ctrl_c
from api.cli.typer_app import command_app

app = command_app()


@app.command()
def mcp(virtual: VirtualFlag = 0) -> None:
    """Serve the Model Context Protocol on standard input and output. Starts Fairy if it is not running."""
    from api.mcp.server import serve_stdio

    stop_as_on_ctrl_c()
    with connected(virtual=virtual, drive_phones=True) as client:
        serve_stdio(client)
