"""How wrong the detector's grids are."""

from activities.learn.training.pytorch import Tensor, functional, torch
from activities.learn.training.targets import BOX_WEIGHT, KIND, NO_STATE, PRESENCE_WEIGHT, WANTED
from activities.recognize.detector import CHECKED, EDGES, FIT, KINDS, OPERABLE, PRESENT

CONTROLS_PER_SCREEN = 10


def grid_loss(output: Tensor, target: Tensor, stride: int, emphasis: Tensor) -> Tensor:
    """`emphasis` is how much more a task's target counts than another control."""
    stress = 1 + emphasis * target[:, WANTED]
    presence = _cross_entropy(output, target, PRESENT) * target[:, PRESENCE_WEIGHT] * (stride / 8) / 12
    kind = functional.cross_entropy(output[:, KINDS], target[:, KIND].long(), reduction="none")
    state = _cross_entropy(output, target, CHECKED) * (target[:, CHECKED] != NO_STATE)
    overlap, drift = _compare(output[:, EDGES], target[:, EDGES])
    fit = functional.binary_cross_entropy_with_logits(output[:, FIT], overlap.detach(), reduction="none")
    control = 3 * (1 - overlap + drift) + fit + kind + 2 * state + _cross_entropy(output, target, OPERABLE)
    return ((presence + control * target[:, BOX_WEIGHT]) * stress).sum() / (len(output) * CONTROLS_PER_SCREEN)


def _cross_entropy(output: Tensor, target: Tensor, channel: int) -> Tensor:
    return functional.binary_cross_entropy_with_logits(output[:, channel], target[:, channel], reduction="none")


def _compare(edges: Tensor, true: Tensor) -> tuple[Tensor, Tensor]:
    """The overlap of two boxes, and how far the centre is off, since the centre is where a tap lands."""
    size, true_size = edges[:, :2] + edges[:, 2:], true[:, :2] + true[:, 2:]
    inner = torch.minimum(edges, true)
    shared = _area(inner[:, :2] + inner[:, 2:])
    overlap = shared / (_area(size) + _area(true_size) - shared)
    drift = ((edges[:, :2] - edges[:, 2:]) - (true[:, :2] - true[:, 2:])).abs() / (size.detach() + true_size)
    return overlap, drift.sum(dim=1) / 2


def _area(size: Tensor) -> Tensor:
    return size[:, 0] * size[:, 1]
