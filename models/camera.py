"""A live camera that a task watches."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import ConfigDict, SecretStr

from models.base import Record
from models.errors import FairyError, InputError
from models.text import quoted, quoted_list

CameraFault = Literal["address", "unopened", "silent", "stalled", "ended", "behind", "crashed"]


class CameraError(FairyError):
    """It gives no live picture. The message never holds its address, which may hold a password."""


class CameraReply(Record):
    """From the process that reads a camera."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    number: int = 0  # of the frames that showed a change
    jpeg: bytes = b""
    fault: CameraFault | None = None
    cause: str = ""  # in FFmpeg's fixed words


class CameraFrame(NamedTuple):
    jpeg: bytes
    changed: bool  # since the model was last asked


def address_of(name: str, cameras: Mapping[str, SecretStr]) -> SecretStr:
    """What was asked for is not repeated, since it may be an address."""
    if name in cameras:
        return cameras[name]
    if cameras:
        raise InputError(f"camera: there is none of that name. These exist: {quoted_list(sorted(cameras))}.")
    raise InputError("camera: none is set on this host. An admin names them in the setting `cameras`.")


def no_vision_model(name: str) -> InputError:
    return InputError(
        f"Only a vision model can watch the camera {quoted(name)}: set FAIRY_LLM_VISION, or `vision` in the profiles "
        "of the task's model and its judge."
    )
