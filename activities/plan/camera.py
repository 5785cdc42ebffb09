"""The camera of the task that has a phone: open from its first step to its end, and shown to its model."""

import asyncio
from contextlib import suppress

from infra.backend import Backend
from infra.camera.stream import CameraStream
from infra.postgres.queries import OUTAGES
from models.camera import CameraFrame, CameraReply, address_of
from models.contracts import PlanRequest

CHANGE_SECONDS = 10  # that a model which waits is spared a question about the very same pictures
_POLL_SECONDS = 1


class CameraWatch:
    """It keeps nothing that a worker which starts again would miss."""

    def __init__(self, backend: Backend, task_id: str, device_id: str, stream: CameraStream) -> None:
        self._backend = backend
        self._task_id = task_id
        self._stream = stream
        self._last = CameraReply()  # the frame that was shown last
        self._artifact = ""  # that frame's
        self._signature = ""  # of the screen that it was shown with
        self._shown_in: PlanRequest | None = None
        self._keeping = asyncio.create_task(self._keep_open(device_id))

    @classmethod
    async def open(cls, backend: Backend, task_id: str, device_id: str, name: str) -> "CameraWatch":
        stream = await CameraStream.open(name, address_of(name, backend.settings.cameras))
        return cls(backend, task_id, device_id, stream)

    def serves(self, task_id: str) -> bool:
        return task_id == self._task_id and not (self._keeping.done() or self._keeping.cancelling())

    async def show(self, request: PlanRequest, has_waited: bool) -> CameraFrame:
        """The latest frame, which is stored if it is a new one."""
        is_idle = has_waited and request is not self._shown_in and request.seen.signature == self._signature
        try:
            reply = await self._stream.latest(self._last.number, CHANGE_SECONDS if is_idle else 0)
        except BaseException:  # a reply that comes late would be taken for the next one
            self._keeping.cancel()
            raise
        if reply.jpeg != self._last.jpeg:
            artifact = f"camera/{request.step_index:04d}.jpg"
            await self._backend.files.put(self._task_id, artifact, reply.jpeg, "image/jpeg")
            self._artifact = artifact
        changed = reply.number != self._last.number
        self._last, self._shown_in, self._signature = reply, request, request.seen.signature
        return CameraFrame(reply.jpeg, changed)

    def artifact_shown_in(self, request: PlanRequest) -> str | None:
        return self._artifact if request is self._shown_in else None

    async def close(self) -> None:
        self._keeping.cancel()
        await asyncio.wait([self._keeping])

    async def _keep_open(self, device_id: str) -> None:
        """No activity comes to a phone when its task ends, or moves to another."""
        try:
            while True:
                await asyncio.sleep(_POLL_SECONDS)
                with suppress(*OUTAGES):
                    if (await self._backend.devices.get(device_id)).task_id != self._task_id:
                        return
        finally:
            await self._stream.close()
