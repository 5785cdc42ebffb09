"""A tuned adapter behind a real llama-server, named in a profile, on a goal that it was not trained on.

    python -m benchmarks.served_planner DIR --server PATH/TO/llama-server

DIR is the `--home` of benchmarks.planner_tuning, with its default base. Fairy is given a task with only that
planner, and its first steps are printed.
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

from benchmarks.rack import Rack, running_rack
from infra.virtual_phone.apps import BuiltinApps
from infra.virtual_phone.phone import VirtualPhone
from tests.gguf_conversion import convert, convert_adapter

GOAL = "Show me what's in my Shop cart"  # one that is held out
MOST_STEPS = 3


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
        print(f"  {step.planner}: {step.summary} -> {step.result}, from {[call.reply for call in step.model_calls]}")
    ended = await rack.attend(task)
    print(f"{GOAL}: {ended['status']}. {ended['why'] or ''}", flush=True)


async def main(home: Path, program: Path) -> None:
    async with llama_server(program, home) as url:
        models = json.dumps({"tuned": {"base_url": url, "model": "fairy-planner-1", "timeout": 600, "max_tokens": 200}})
        phone = VirtualPhone("phone", BuiltinApps(1, "en", (720, 1600)))
        async with running_rack([phone], models=models) as rack:
            await run_task(rack)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Serve a tuned planner, and use it.")
    parser.add_argument("home", type=Path)
    parser.add_argument("--server", type=Path, required=True)
    given = parser.parse_args()
    asyncio.run(main(given.home.absolute(), given.server))
