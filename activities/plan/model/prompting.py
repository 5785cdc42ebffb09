"""The messages and schemas that are sent to a model."""

from copy import deepcopy
from functools import cache
from pathlib import Path

import yaml

from activities.plan.model.description import Document, as_json
from activities.plan.model.frame import Frame
from models.errors import InputError
from models.llm import Message, ModelProfile, Schema

SCHEMAS: dict[str, Schema] = yaml.safe_load(Path(__file__).with_name("schemas.yaml").read_text(encoding="utf-8"))


@cache
def shipped_prompt(name: str) -> str:
    return (Path(__file__).with_name("prompts") / f"{name}.md").read_text(encoding="utf-8")


def system_prompt(profile: ModelProfile) -> str:
    if profile.prompt_file:
        try:
            return profile.prompt_file.expanduser().read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError):
            raise InputError(f"The `prompt_file` {profile.prompt_file} cannot be read: give a UTF-8 file.") from None
    if not profile.reads_elements:
        return f"{shipped_prompt(profile.format)}\n{shipped_prompt('gui')}"
    return shipped_prompt("json") + (shipped_prompt("vision") if profile.vision else "")


def step_schema(profile: ModelProfile, document: Document) -> Schema | None:
    """It offers only what can be used here, so that a constrained model cannot name an element that is not there."""
    if profile.format != "json":
        return None
    schema = deepcopy(SCHEMAS["step"])
    arguments = schema["properties"]["arguments"]["properties"]
    if ids := [element["id"] for element in document["screen"]["elements"]]:
        arguments["element"]["enum"] = sorted(ids)
    if profile.vision:
        schema["properties"]["next_tool"]["enum"].append("look")
    else:
        del arguments["point"]
    if "output_schema" not in document:
        del arguments["data"]
    return schema


def user_message(document: Document, pictures: list[tuple[str, str]], frame: Frame, profile: ModelProfile) -> Message:
    """`pictures` are captions and data URLs."""
    if profile.reads_elements:
        text = as_json(document)
    else:
        lines = [f"{name}: {part if name == 'goal' else as_json(part)}" for name, part in document.items()]
        text = "\n".join([*lines, "Points go from (0,0) at the top left to ({},{}).".format(*frame.units)])
    if not pictures:
        return {"role": "user", "content": text}
    parts: list[Message] = [{"type": "text", "text": text}]
    for caption, url in pictures:
        if len(pictures) > 1 or caption != "screen":
            parts.append({"type": "text", "text": f"Picture of the {caption}:"})
        parts.append({"type": "image_url", "image_url": {"url": url}})
    return {"role": "user", "content": parts}
