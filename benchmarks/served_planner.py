"""A tuned adapter behind a real llama-server, named in a profile, on the goals that it was not trained on.

    python -m benchmarks.served_planner DIR --server PATH/TO/llama-server

DIR is the `--home` of benchmarks.planner_tuning, with its default base. The server holds replies to the schema. The
held-out examples are asked with and without the adapter, and then Fairy is given a task with only that planner.
"""

import argparse
import asyncio
import json
import socket
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import httpx
from huggingface_hub import snapshot_download

from activities.learn.planner.dataset import collect
from activities.learn.planner.scoring import score
from activities.plan.model.prompting import step_schema
from api.evaluation.private import HOME
from benchmarks.rack import Rack, running_rack
from infra.llm import ModelClient
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone
from models.llm import ModelProfile
from tests.gguf_conversion import convert, convert_adapter

GOAL = "Show me what's in my Shop cart"  # one that is held out
MOST_STEPS = 6


@asynccontextmanager
async def llama_server(program: Path, home: Path) -> AsyncIterator[str]:
    base = json.loads((home / "adapter" / "adapter_config.json").read_bytes())["base_model_name_or_path"]
    checkpoint = snapshot_download(base, allow_patterns=["config.json", "tokenizer*", "model.safetensors"])
    convert(checkpoint, home / "base.gguf")
    convert_adapter(home / "adapter", checkpoint, home / "adapter.gguf")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    files = ["--model", home / "base.gguf", "--lora", home / "adapter.gguf"]
    flags = [*files, "--host", "127.0.0.1", "--port", port, "-c", 4096, "-np", 1, "-t", 1]
    server = await asyncio.create_subprocess_exec(program, *map(str, flags), stderr=subprocess.DEVNULL)
    try:
        async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
            while server.returncode is None:
                with suppress(httpx.TransportError):
                    if (await http.get("/health")).is_success:
                        break
                await asyncio.sleep(0.2)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()
        await server.wait()


async def ask_held_out(rack: Rack, url: str) -> None:
    examples = (await collect(rack.backend)).held_out
    for name, scale in (("tuned", 1), ("base", 0)):
        profile = ModelProfile(base_url=url, timeout=600, extra_body={"lora": [{"id": 0, "scale": scale}]})
        client, replies = ModelClient(profile), []
        for *prompt, _ in (each.messages for each in examples):
            schema = step_schema(profile, json.loads(prompt[-1]["content"]))
            replies.append((await client.chat(prompt, schema, 128, [])).text)
        print(f"{name}: {score(examples, replies).model_dump_json(exclude={'right_by_goal'})}", flush=True)


async def run_task(rack: Rack) -> None:
    task = await rack.start(GOAL, model="tuned", planners=["model"], device="phone")
    await rack.until(
        """SELECT FROM task WHERE id = $1 AND (
               status NOT IN ('queued', 'running') OR (SELECT count(result) FROM task_step WHERE task_id = $1) >= $2
           )""",
        *(task, MOST_STEPS),
    )
    await rack.call("POST", f"/api/tasks/{task}/cancel")
    for step in (await rack.backend.steps.page(task)).items:
        print(f"  {step.planner}: {step.summary} -> {step.result}, after {len(step.model_calls)} calls")
    ended = await rack.attend(task)
    print(f"{GOAL}: {ended['status']}. {ended['why'] or ''}", flush=True)


async def main(home: Path, program: Path) -> None:
    async with llama_server(program, home) as url:
        models = json.dumps({"tuned": {"base_url": url, "model": "fairy-planner-1", "timeout": 300, "max_tokens": 128}})
        phone = VirtualPhone("phone", BuiltinApps(1, "en", (720, 1600)))
        async with running_rack([phone], home=home / HOME, models=models) as rack:
            await run_task(rack)
            await ask_held_out(rack, url)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Serve a tuned planner, and use it.")
    parser.add_argument("home", type=Path)
    parser.add_argument("--server", type=Path, required=True)
    given = parser.parse_args()
    asyncio.run(main(given.home.absolute(), given.server))
