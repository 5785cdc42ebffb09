"""Reads the YAML files that define the apps."""

from importlib.resources import files
from typing import TypeVar

import yaml
from pydantic import TypeAdapter

T = TypeVar("T")

# In Chinese, then in English. Each may list synonyms with `|`, the plain wording first.
Phrase = tuple[str, str]

# The base loaders read every scalar as text, so the labels "On" and "No" stay labels.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def load(name: str, shape: type[T]) -> T:
    text = files(__package__).joinpath("data", f"{name}.yaml").read_text(encoding="utf-8")
    return TypeAdapter(shape).validate_python(yaml.load(text, Loader=_LOADER))
