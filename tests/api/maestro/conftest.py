import json
import textwrap

import pytest
import yaml
from typer.testing import CliRunner

from api.cli.convert import app
from infra.steps_files import load_script


class Workspace:
    def __init__(self, folder):
        self.flows, self.out = folder / "flows", folder / "out"

    def write(self, commands, name="main.yaml", header="", app_id="com.example.app"):
        path = self.flows / name
        path.parent.mkdir(parents=True, exist_ok=True)
        head = f"appId: {app_id}\n{textwrap.dedent(header).strip()}".strip()
        path.write_text(f"{head}\n---\n{textwrap.dedent(commands).strip()}\n")
        return path

    def invoke(self, *arguments):
        return CliRunner().invoke(app, [*map(str, arguments), "--out", str(self.out)], catch_exceptions=False)

    def convert(self, *arguments):
        """Each flow's report, by the name of its file."""
        result = self.invoke(*(arguments or [self.flows]), "--json")
        said = json.loads(result.stdout)
        assert result.exit_code == (0 if said["whole"] else 1)
        return {flow["flow"].rpartition("/")[2]: flow for flow in said["flows"]}

    def script(self, commands, *arguments, **options):
        """As Fairy reads it."""
        self.write(commands, **options)
        self.report = self.convert(self.flows, *arguments)["main.yaml"]
        assert self.report["problems"] == []
        return load_script(self.out / "main.yaml", sources=False)

    def steps(self, commands, *arguments, **options):
        steps = [step.written() for step in self.script(commands, *arguments, **options).steps]
        return yaml.safe_load(yaml.safe_dump(steps))


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)
