"""How long a stage has taken."""

import time


class Stopwatch:
    def __init__(self) -> None:
        self._began = time.monotonic()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    @property
    def ms(self) -> int:
        return round(self.seconds * 1000)
