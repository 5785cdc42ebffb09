"""Fine-tunes the text classifier, calibrates it on examples that were set aside, and writes it in eight bits."""

import random
import tempfile
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

import onnx
from onnxruntime.quantization import quantize_dynamic

from activities.learn.training.pytorch import Tensor, functional, nn, torch
from activities.learn.training.text_examples import Example, debris, misread, read_examples
from activities.learn.training.text_net import PAD, TextNet, pruned_tokenizer
from activities.screen.meaning import HEADS, load_tokenizer, token_ids

Report = Callable[[str], None]

LAYERS, EPOCHS, BATCH = 6, 6, 64
ENCODER_RATE, HEAD_RATE = 1.5e-4, 2e-3
_NO_CLASS = -100  # cross_entropy leaves these out


class _Calibrated(nn.Module):
    def __init__(self, net: TextNet, temperatures: list[float]) -> None:
        super().__init__()
        self.net, self.temperatures = net, temperatures

    def forward(self, tokens: Tensor) -> list[Tensor]:
        return [(logits / t).softmax(-1) for logits, t in zip(self.net(tokens), self.temperatures, strict=True)]


class _Batches:
    def __init__(self, tokenizer: str, classes: list[list[str]]) -> None:
        self._tokenizer, self._classes = load_tokenizer(tokenizer), classes

    def of(self, examples: list[Example]) -> tuple[Tensor, list[Tensor]]:
        """Their tokens, and their classes for each head."""
        rows = [torch.tensor(token_ids(self._tokenizer, each.text)) for each in examples]
        wanted = [
            torch.tensor([names.index(each.meaning) if each.head == head else _NO_CLASS for each in examples])
            for head, names in zip(HEADS, self._classes, strict=True)
        ]
        return nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=PAD), wanted

    def epoch(self, examples: list[Example], rng: random.Random) -> Iterator[tuple[Tensor, list[Tensor]]]:
        """Texts of about one length go together, so that little is padding."""
        spoilt = [each._replace(text=misread(each.text, rng)) for each in examples]
        spoilt.sort(key=lambda each: len(each.text.encode()) * rng.uniform(0.6, 1.4))
        starts = range(0, len(spoilt), BATCH)
        return (self.of(spoilt[start : start + BATCH]) for start in rng.sample(starts, len(starts)))


def train_meanings(out: Path, seed: int, report: Report) -> None:
    torch.manual_seed(seed)
    rng = random.Random(seed)
    examples = read_examples()
    tokenizer, kept = pruned_tokenizer(each.text for each in examples)
    examples += debris(rng, len(examples) // 60)
    classes = [sorted({each.meaning for each in examples if each.head == head}) for head in HEADS]
    net, batches = TextNet(kept, LAYERS, [len(names) for names in classes]), _Batches(tokenizer, classes)
    _fit(net, batches, [each for each in examples if not each.is_set_aside], rng, report)
    tokens, wanted = batches.of([each for each in examples if each.is_set_aside])
    with torch.no_grad():
        temperatures = [_temperature(*pair) for pair in zip(net.eval()(tokens), wanted, strict=True)]
    notes = {"tokenizer": tokenizer} | {head: " ".join(names) for head, names in zip(HEADS, classes, strict=True)}
    _export(_Calibrated(net, temperatures).eval(), notes, out)


def _fit(net: TextNet, batches: _Batches, examples: list[Example], rng: random.Random, report: Report) -> None:
    steps = EPOCHS * -(-len(examples) // BATCH)
    groups = [{"params": [*net.norm.parameters(), *net.layers.parameters()]}, {"params": [*net.heads.parameters()]}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [ENCODER_RATE, HEAD_RATE], steps, pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for epoch in range(1, EPOCHS + 1):
        for tokens, wanted in batches.epoch(examples, rng):
            losses = [
                functional.cross_entropy(logits, right, reduction="sum", label_smoothing=0.02)
                for logits, right in zip(net(tokens), wanted, strict=True)
            ]
            loss = torch.stack(losses).sum() / len(tokens)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            rates.step()
        report(f"Epoch {epoch} of {EPOCHS}, loss {loss.item():.3f}")


def _temperature(logits: Tensor, wanted: Tensor) -> float:
    """The one with which a probability of 0.9 is right nine times in ten."""
    return min((n / 20 for n in range(10, 60)), key=lambda t: functional.cross_entropy(logits / t, wanted).item())


def _export(net: nn.Module, notes: dict[str, str], out: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but the other needs more packages
        whole, small = Path(folder, "whole.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            net,
            (torch.zeros((1, 5), dtype=torch.int64),),
            whole,
            input_names=["tokens"],
            output_names=list(HEADS),
            dynamic_axes={"tokens": {1: "length"}},
            opset_version=17,
            dynamo=False,
        )
        # Without VNNI, eight-bit products can overflow unless the weights keep to seven bits.
        quantize_dynamic(whole, small, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True)
        model = onnx.load(small)
    onnx.helper.set_model_props(model, notes)
    onnx.save(model, out)
