"""Runs tasks on a Fairy server's Android phones."""

from fairy_client.errors import FairyError, PhoneError, RequestError, ServerError, StepFailed, TaskTimeout
from fairy_client.fairy import Fairy
from fairy_client.fields import Target, TaskOptions
from fairy_client.holding import hold_phone
from fairy_client.phone import Phone
from fairy_client.records import Failure, Step, Task

__all__ = [
    "Failure",
    "Fairy",
    "FairyError",
    "Phone",
    "PhoneError",
    "RequestError",
    "ServerError",
    "Step",
    "StepFailed",
    "Target",
    "Task",
    "TaskOptions",
    "TaskTimeout",
    "hold_phone",
]
