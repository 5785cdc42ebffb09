"""What can go wrong with a phone. An input fails with `NotSent` or `MaybeSent`, and with nothing else."""

from models.errors import FairyError


class DeviceError(FairyError):
    """The root of the tree."""


class NotSent(DeviceError):
    """It certainly did not reach the phone, so it is safe to send again."""


class Disconnected(NotSent):
    """The phone or its adb server cannot be reached. Reading a phone raises this too."""


class InputRefused(NotSent):
    """The phone does not allow injected input until a person changes a setting."""


class AppNotInstalled(NotSent):
    """There is no such app to open."""


class NotOffered(NotSent):
    """The Appium server lacks the command, or forbids it."""


class MaybeSent(DeviceError):
    """It may have reached the phone, whole or in part. Only the screen can tell."""


class TextMismatch(MaybeSent):
    """Text was typed, and the field shows something else."""


class CaptureFailed(DeviceError):
    """The phone was asked for a picture or a fact and gave none. It says nothing about what the screen holds."""


class CannotRecord(DeviceError):
    """There is no video of the screen."""
