"""`screencap`, `uiautomator dump` and `screenrecord`."""

import io
import threading
import time
from fractions import Fraction

import av
from PIL import Image, ImageOps

from infra.virtual_phone.process import Exit, Process, hung_up

LONGEST_RECORDING = 180
VIDEO_LONG_SIDE = 640  # small, so that recording twenty phones costs little
VIDEO_SAMPLE_SECONDS = 0.1
MILLISECOND = Fraction(1, 1000)


def screencap(process: Process) -> bytes:
    phone = process.phone
    if "-p" not in process.arguments:
        raise Exit("usage: screencap [-hp] [-d display-id] [FILENAME]")
    if phone.faults.strikes("screenshot_stall"):
        hung_up(process.stream, phone.faults.stall_seconds)
    if phone.window().secure:
        raise Exit
    picture = phone.display.encoded("PNG")
    if process.arguments[-1].startswith("/"):
        phone.files[process.arguments[-1]] = picture
        return b""
    if phone.faults.strikes("multiple_displays"):
        return b"[Warning] Multiple displays were found, but no display id was specified!\n" + picture
    return picture


def uiautomator(process: Process) -> str:
    phone = process.phone
    verb, *paths = process.arguments
    if verb != "dump":
        raise Exit(f"Unknown command: {verb}")
    if phone.automator_port or phone.faults.strikes("automator_taken"):
        raise Exit("Killed", 137)  # Android allows one automation client at a time.
    if phone.faults.strikes("tree_error"):
        raise Exit("ERROR: could not get idle state.", 0)
    path = paths[-1] if paths else "/sdcard/window_dump.xml"
    phone.files[path] = phone.display.tree().encode()
    return f"UI hierchary dumped to: {path}\n"  # Android's own spelling


def screenrecord(process: Process) -> str:
    phone = process.phone
    limit = int(process.option("--time-limit") or LONGEST_RECORDING)
    if not 0 < limit <= LONGEST_RECORDING:
        raise Exit(f"Time limit {limit}s outside acceptable range [1,{LONGEST_RECORDING}]", 2)
    if phone.faults.strikes("no_recorder"):
        raise Exit("/system/bin/sh: screenrecord: inaccessible or not found", 127)
    path = process.arguments[-1]
    interrupt = phone.processes[process.pid] = threading.Event()
    phone.files[path] = b""
    try:
        phone.files[path] = _film(process, limit, interrupt)
    finally:
        del phone.processes[process.pid]
    return ""


def _film(process: Process, limit: int, interrupt: threading.Event) -> bytes:
    """Like Android's, the video has a frame only where the screen changed.

    It shows the pictures that the phone handed out: drawing others would cost time and advance animations.
    """
    display = process.phone.display
    shown = display.latest or display.picture()
    width, height = map(int, asked.split("x")) if (asked := process.option("--size")) else shown.size
    scale = min(1, VIDEO_LONG_SIDE / max(width, height))
    size = round(width * scale / 2) * 2, round(height * scale / 2) * 2
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="mp4") as video:
        track = video.add_stream("libx264", options={"preset": "ultrafast", "tune": "zerolatency", "threads": "1"})
        track.width, track.height = size
        track.codec_context.time_base = MILLISECOND
        started = time.monotonic()

        def add(picture: Image.Image, seconds: float) -> None:
            frame = av.VideoFrame.from_image(ImageOps.pad(picture, size, Image.Resampling.BOX))  # type: ignore[no-untyped-call]
            frame.pts, frame.time_base = round(seconds * 1000), MILLISECOND
            video.mux(track.encode(frame))

        add(shown, 0)
        while not (hung_up(process.stream, VIDEO_SAMPLE_SECONDS) or interrupt.is_set()):
            if (elapsed := time.monotonic() - started) >= limit:
                break
            if display.latest and display.latest is not shown:
                shown = display.latest
                add(shown, elapsed)
        add(display.latest or shown, time.monotonic() - started + VIDEO_SAMPLE_SECONDS)
        video.mux(track.encode())
    return buffer.getvalue()
