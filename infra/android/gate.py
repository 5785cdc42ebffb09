"""What every driver's inputs share: the gate that each passes, and the count of those that landed."""

import contextlib
from collections.abc import Callable, Iterator

from infra.android.errors import CaptureFailed, InputRefused, MaybeSent, NotSent

Gate = Callable[[], contextlib.AbstractContextManager[object]]


class GatedSender:
    def __init__(self, serial: str, input_seconds: float) -> None:
        self.serial = serial
        self.gate: Gate = contextlib.nullcontext
        self.plain_adb = False
        self.input_seconds = input_seconds
        self.sent = 0  # how many inputs the phone has confirmed

    @contextlib.contextmanager
    def in_parts(self, what: str) -> Iterator[None]:
        """Round several sends and reads: once one has landed, no failure may claim that nothing was sent."""
        sent_before = self.sent
        try:
            yield
        except (NotSent, CaptureFailed) as error:
            if self.sent > sent_before:
                raise MaybeSent(f"{what} stopped part of the way. {error}") from None
            if isinstance(error, CaptureFailed):
                raise NotSent(str(error)) from None
            raise

    def refused(self, name: str, said: str) -> NotSent:
        reason = " ".join(said.partition("\tat ")[0].split())[:300]  # without Java's stack
        return NotSent(f"Phone {self.serial} refused the {name}: {reason}")

    def unconfirmed(self, name: str, detail: str) -> NotSent | MaybeSent:
        """The error for an input that failed, by what the phone said."""
        if "INJECT_EVENTS" in detail:
            return InputRefused(
                f'Phone {self.serial} refuses injected input: in Developer options, turn on "USB debugging (Security '
                'settings)" on a Xiaomi phone, or "Disable permission monitoring" on an OPPO, and restart it.'
            )
        return MaybeSent(f"Phone {self.serial} did not confirm the {name}, which may have landed: check its screen.")


@contextlib.contextmanager
def before_sending() -> Iterator[None]:
    """Round a read that an input needs first."""
    try:
        yield
    except CaptureFailed as error:
        raise NotSent(str(error)) from None
