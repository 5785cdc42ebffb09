"""The format of vocabulary files."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from infra.documents import load_document
from models.base import Written

Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"\w", max_length=200)]


class VocabularyFile(Written):
    version: Literal[1]
    synonyms: dict[Name, list[Name]] = Field({})  # a name, and the others for the same thing
    contains: dict[Name, list[Name]] = Field({})  # an app or page, and what is found on it
    joint_pages: list[Name] = Field([])  # "Security & privacy" is the page for either
    choosers: list[Name] = Field([])  # pages whose rows choose or connect, and so are not explored
    hubs: list[Name] = Field([])  # pages behind which anything may be, likeliest first
    opposites: dict[Name, Name] = Field({})  # choosing one turns the other off
    apps: list[Name] = Field([])
    switches: list[Name] = Field([])  # 打开 turns these on, where it would open anything else
    fillers: list[Name] = Field([])  # words that add nothing to a name
    commands: list[Name] = Field([])  # a control whose name begins so does something, and is never explored


def built_in_vocabulary() -> list[VocabularyFile]:
    return _read_folder(Path(__file__).parent)


def read_vocabulary(user_folder: Path) -> list[VocabularyFile]:
    return built_in_vocabulary() + _read_folder(user_folder)


def _read_folder(folder: Path) -> list[VocabularyFile]:
    return [load_document(path, VocabularyFile) for path in sorted(folder.glob("*.yaml"))]
