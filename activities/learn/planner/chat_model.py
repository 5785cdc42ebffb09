"""A base model with its chat template, as training and answering both need it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from activities.learn.planner import INSTALL_THE_PLANNER_EXTRA
from activities.learn.planner.jobs import LanguageJob
from models.errors import FairyError, InputError
from models.llm import Message

try:
    import peft
    import torch
    import transformers
except ImportError:
    raise FairyError(INSTALL_THE_PLANNER_EXTRA) from None

__all__ = ["ChatModel", "Checkpoints", "Tokens", "memory_explained", "peft", "shared_start", "torch"]

SAVE_EVERY = 30  # seconds

States = list[tuple[torch.Tensor, ...]]  # each layer's keys and values


class Tokens(NamedTuple):
    prompt: list[int]  # as a server would make it
    reply: list[int]  # with the mark that ends it
    action: int  # how many of the reply's come before its reason


class ChatModel:
    def __init__(self, job: LanguageJob) -> None:
        if job.device == "cuda" and not torch.cuda.is_available():
            raise FairyError("PyTorch sees no CUDA device: set `training_device` to cpu, or install a CUDA build.")
        self.device = "cuda" if job.device != "cpu" and torch.cuda.is_available() else "cpu"
        torch.set_num_threads(job.threads)
        transformers.logging.disable_progress_bar()
        dtype = torch.bfloat16 if self.device == "cuda" and torch.cuda.is_bf16_supported() else torch.float32
        try:
            # Neither a model's own code nor a pickle is run.
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(job.base, trust_remote_code=False)
            self.net: Any = transformers.AutoModelForCausalLM.from_pretrained(
                job.base, dtype=dtype, device_map=self.device, trust_remote_code=False, use_safetensors=True
            )
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0][:300].rstrip(".")
            raise InputError(f"The model {job.base} cannot be loaded ({cause}). Check `planner_base_model`.") from None
        if not self.tokenizer.chat_template:
            raise InputError(f"{job.base} has no chat template: set `planner_base_model` to an instruct model.")
        self.context: int = getattr(self.net.config, "max_position_embeddings", 8192)

    def tokens(self, chat: list[Message]) -> Tokens:
        prompt = self.tokenizer.apply_chat_template(chat[:-1], tokenize=False, add_generation_prompt=True)
        whole = self.tokenizer.apply_chat_template(chat, tokenize=False)
        reply = chat[-1]["content"]
        end, action = whole.rpartition(reply)[2].rstrip(), reply.partition(',"reason":')[0]
        return Tokens(self.encode(prompt), self.encode(reply + end), len(self.encode(action)))

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def logits(self, tokens: list[int], last: int, cache: Any = None) -> torch.Tensor:
        """For the `last` tokens only: those of a whole prompt would take gigabytes."""
        given = torch.tensor([tokens], device=self.device)
        output = self.net(input_ids=given, cache=cache, use_cache=cache is not None, logits_to_keep=last)
        logits: torch.Tensor = output.logits[0].float()
        return logits

    def read(self, tokens: list[int]) -> States:
        cache = self.cache_of([])
        if tokens:
            self.logits(tokens, 1, cache)
        return [(layer.keys, layer.values) for layer in cache.layers]

    def cache_of(self, states: States) -> Any:
        cache = transformers.DynamicCache()
        for layer, (keys, values) in enumerate(states):
            cache.update(keys, values, layer)
        return cache


def shared_start(examples: list[Tokens]) -> int:
    """How many tokens all prompts begin with. The system prompt is half of each, and is read only once."""
    places = zip(*(each.prompt[:-1] for each in examples), strict=False)
    return sum(1 for _ in takewhile(lambda tokens: len(set(tokens)) == 1, places))


class Checkpoints:
    def __init__(self, path: Path) -> None:
        self._path, self._due = path, 0.0

    def save_if_due(self, write: Callable[[Path], object], now: bool = False) -> bool:
        """Whole or not at all, since the worker may be reading the last one."""
        if not now and time.monotonic() < self._due:
            return False
        write(partial := self._path.with_suffix(".partial"))
        partial.replace(self._path)
        self._due = time.monotonic() + SAVE_EVERY
        return True


@contextmanager
def memory_explained() -> Iterator[None]:
    try:
        yield
    except torch.OutOfMemoryError:
        raise FairyError("The GPU has too little memory: set `planner_base_model` to a smaller model.") from None
