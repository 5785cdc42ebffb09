"""The one place from which inputs leave: each goes once, by one way, inside the gate."""

import contextlib
import shlex
from collections.abc import Callable
from typing import Any, NamedTuple

from infra.android.automator import Automator, CallFailed
from infra.android.errors import CaptureFailed, InputRefused, MaybeSent, NotSent
from infra.android.link import LINK_ERRORS, Link, Output, run_on
from infra.android.logcat import keep_inputs_out_of_log

Gate = Callable[[], contextlib.AbstractContextManager[object]]

TOOL_START_SECONDS = 1.0  # before Android 12, `input` and `am` each start a Java process


class Input(NamedTuple):
    """One input, as uiautomator2 and as the shell would send it."""

    name: str  # for messages; never what is typed
    call: tuple[str, list[Any]] | None = None
    command: list[str | int] | None = None
    seconds: float = 0.0  # how long it lasts, which is added to the time limit


class Sender:
    def __init__(self, link: Link, automator: Automator, input_seconds: float) -> None:
        self.gate: Gate = contextlib.nullcontext
        self.plain_adb = False
        self.input_seconds = input_seconds
        self.sent = 0  # how many inputs the phone has confirmed
        self._link = link
        self._automator = automator
        self._log_is_quiet = False

    def quiet_log(self) -> None:
        """Before anything that is to be typed or touched leaves for the phone."""
        if not self._log_is_quiet:
            try:
                keep_inputs_out_of_log(self._link)
            except CaptureFailed as error:
                raise NotSent(str(error)) from None
            self._log_is_quiet = True

    def send(self, input_: Input) -> str:
        """Returns what the shell printed, if it went that way.

        The way is settled before the gate is entered, and errors are translated only inside it, so that the gate
        is not held while a server starts and whatever it raises passes through.
        """
        self.quiet_log()
        connection = self._automator.connect() if input_.call and not self.plain_adb else None
        if connection and input_.call:
            with connection, self.gate():
                try:
                    result = self._automator.call_on(connection, *input_.call, self.input_seconds + input_.seconds)
                except CallFailed as failure:
                    raise self._failure(input_, failure.detail) from None
                if result is False:  # A finger may have gone down all the same.
                    raise self._failure(input_, "")
                self.sent += 1
            return ""
        return self._send_by_shell(input_).text

    def _send_by_shell(self, input_: Input) -> Output:
        if not input_.command:
            raise NotSent(f"The {input_.name} needs uiautomator2, which is not running on phone {self._link.serial}.")
        command = shlex.join(map(str, input_.command))
        with self._link.open_transport() as connection, self.gate():
            try:
                output = run_on(connection, command, self.input_seconds + input_.seconds + TOOL_START_SECONDS)
            except LINK_ERRORS:
                raise self._failure(input_, "") from None
            # Older phones exit with 0 whatever happened.
            if output.status or "Exception" in output.text or "Error:" in output.text:
                raise self._failure(input_, output.text)
            self.sent += 1
        return output

    def _failure(self, input_: Input, detail: str) -> NotSent | MaybeSent:
        serial = self._link.serial
        if "INJECT_EVENTS" in detail:
            return InputRefused(
                f'Phone {serial} refuses injected input: in Developer options, turn on "USB debugging (Security '
                'settings)" on a Xiaomi phone, or "Disable permission monitoring" on an OPPO, and restart it.'
            )
        return MaybeSent(f"Phone {serial} did not confirm the {input_.name}, which may have landed: check its screen.")
