"""One training step: Muon for the hidden matrices and AdamW for the rest, replayed as a CUDA graph on a GPU."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from activities.learn.training.pytorch import Tensor, nn, torch

Loss = Callable[[list[Tensor]], Tensor]

MOMENTUM = 0.95
WEIGHT_DECAY = 0.05
EAGER_STEPS = 3


class Optimiser:
    def __init__(self, net: nn.Module, loss: Loss, device: torch.device, bfloat16: bool, graphs: bool = True) -> None:
        self._loss, self._on_gpu = loss, device.type == "cuda"
        self._bfloat16 = bfloat16 or self._on_gpu
        self._parameters = list(net.parameters())
        for parameter in self._parameters:  # a graph writes to fixed addresses
            parameter.grad = torch.zeros_like(parameter)
        self._momenta = {p: torch.zeros_like(p) for p in self._parameters if p.ndim > 1 and min(p.shape[:2]) >= 16}
        self._rate = torch.zeros((), device=device)
        others = [p for p in self._parameters if p not in self._momenta]
        self._adam = torch.optim.AdamW(
            others, self._rate, betas=(0.9, 0.98), weight_decay=0, fused=True, capturable=self._on_gpu
        )
        self._seen: Counter[tuple[int, ...]] = Counter()
        self._graphs: dict[tuple[int, ...], tuple[torch.cuda.CUDAGraph, list[Tensor], Tensor]] = {}
        self._stream = torch.cuda.Stream() if self._on_gpu and graphs else None  # type: ignore[no-untyped-call]

    def step(self, batch: list[Tensor], rate: float) -> Tensor:
        """Learn from a batch, and return its loss."""
        self._rate.fill_(rate)
        if self._stream is None:
            return self._learn(batch)
        # Launching these small networks' kernels one by one takes several times as long as running them.
        shape = tuple(batch[0].shape)
        self._seen[shape] += 1
        if self._seen[shape] <= EAGER_STEPS:
            self._stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(self._stream):
                loss = self._learn(batch)
            torch.cuda.synchronize()
            return loss
        if shape not in self._graphs:
            graph, inputs = torch.cuda.CUDAGraph(), [tensor.clone() for tensor in batch]
            with torch.cuda.graph(graph, stream=self._stream, capture_error_mode="thread_local"):
                self._graphs[shape] = graph, inputs, self._learn(inputs)
        graph, inputs, loss = self._graphs[shape]
        for fixed, fresh in zip(inputs, batch, strict=True):
            fixed.copy_(fresh)
        graph.replay()
        return loss.clone()

    def state(self) -> dict[str, Any]:
        return {"momenta": list(self._momenta.values()), "adam": self._adam.state_dict()["state"]}

    def restore(self, state: dict[str, Any]) -> None:
        for momentum, saved in zip(self._momenta.values(), state["momenta"], strict=True):
            momentum.copy_(saved)
        self._adam.load_state_dict(self._adam.state_dict() | {"state": state["adam"]})
        self._adam.param_groups[0]["lr"] = self._rate  # loading put a copy in its place

    def _learn(self, batch: list[Tensor]) -> Tensor:
        torch._foreach_zero_([p.grad for p in self._parameters if p.grad is not None])
        with torch.autocast(self._rate.device.type, torch.bfloat16, enabled=self._bfloat16, cache_enabled=False):
            loss = self._loss(batch)
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self._parameters, 5.0)
        self._adam.step()
        with torch.no_grad():
            for parameter, momentum in self._momenta.items():
                self._muon(parameter, momentum)
        return loss.detach()

    def _muon(self, parameter: Tensor, momentum: Tensor) -> None:
        """PyTorch's own Muon takes no convolutions. The step is scaled to suit the same rate as AdamW's."""
        assert parameter.grad is not None
        momentum.lerp_(parameter.grad, 1 - MOMENTUM)
        update = parameter.grad.lerp(momentum, MOMENTUM).flatten(1)
        direction = _orthogonal(update.bfloat16() if self._bfloat16 else update).reshape(parameter.shape)
        change = torch.add(parameter * WEIGHT_DECAY, direction, alpha=0.2 * max(update.shape) ** 0.5)
        parameter.addcmul_(change, self._rate, value=-1)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Bring every singular value near to 1 by Newton-Schulz iteration."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide = (matrix.T if tall else matrix) / (torch.linalg.matrix_norm(matrix) + 1e-7)
    for _ in range(5):
        gram = wide @ wide.T
        wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    oriented: Tensor = wide.T if tall else wide
    return oriented
