"""What can go wrong between a driver and a phone, on demand or from a seed."""

import math
import random
import threading
from collections.abc import Sequence
from typing import Literal, get_args

from models.errors import InputError

# These pass by themselves, so a task should get through them. A rate draws from them.
PassingFault = Literal[
    "dumpsys_timeout",
    "empty_tree",
    "blank_tree",
    "tree_error",
    "odd_class",
    "huge_tree",
    "null_screenshot",
    "multiple_displays",
    "screenshot_stall",
    "reply_lost",
    "reply_500",
    "not_connected",
    "click_false",
    "stale_screen",
    "clipboard_refused",
    "dropped_characters",
]
# These are how a phone is built, set up or held.
SetUpFault = Literal["inject_refused", "automator_taken", "no_recorder", "no_orientation", "landscape", "vendor_focus"]
Fault = PassingFault | SetUpFault

PASSING_FAULTS: tuple[Fault, ...] = get_args(PassingFault)
ALL_FAULTS: tuple[Fault, ...] = PASSING_FAULTS + get_args(SetUpFault)


class Faults:
    """`rate` is the share of inputs that bring a fault with them.

    It is drawn for each input rather than for each request, so a seed gives the same faults however often a
    driver looks at the screen.
    """

    def __init__(
        self,
        seed: int = 0,
        rate: float = 0.0,
        among: Sequence[Fault] = PASSING_FAULTS,
        delay_seconds: float = 0.0,
        stall_seconds: float = 5.0,
    ) -> None:
        if not 0 <= rate <= 1:
            raise InputError(f"A fault rate of {rate} is not possible: give a share from 0 to 1.")
        self.rate = rate
        self.delay_seconds = delay_seconds  # the mean network delay of a request
        self.stall_seconds = stall_seconds
        self.struck: list[Fault] = []
        self._among = [_checked(fault) for fault in among]
        self._armed: dict[Fault, float] = {}  # how many more times each will strike
        self._draws = random.Random(seed)
        self._delays = random.Random(seed)
        self._lock = threading.Lock()

    def once(self, fault: Fault, times: int = 1) -> None:
        """Strike at the next chance, or the next few."""
        with self._lock:
            self._armed[fault] = self._armed.get(_checked(fault), 0) + times

    def always(self, fault: Fault) -> None:
        with self._lock:
            self._armed[_checked(fault)] = math.inf

    def clear(self) -> None:
        """Disarm what is armed. The rate stays."""
        with self._lock:
            self._armed.clear()

    def draw(self) -> None:
        with self._lock:
            if self._draws.random() < self.rate:
                fault = self._draws.choice(self._among)
                self._armed[fault] = max(self._armed.get(fault, 0), 1)

    def strikes(self, fault: Fault) -> bool:
        """Asked where the fault could happen; a yes uses it up."""
        with self._lock:
            if self._armed.get(fault, 0) < 1:
                return False
            self._armed[fault] -= 1
            self.struck.append(fault)
            return True

    def delay(self) -> float:
        return self.delay_seconds * self._delays.uniform(0.5, 1.5)


def _checked(fault: Fault) -> Fault:
    if fault not in ALL_FAULTS:
        raise InputError(f"There is no fault {fault!r}: choose from {', '.join(ALL_FAULTS)}.")
    return fault
