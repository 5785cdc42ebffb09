"""Reads one PDF or video, in a process of its own: `python -m activities.attachments.reader KIND < FILE`."""

import sys

import psutil

from activities.attachments import REFUSED
from activities.attachments.pdf import read_pdf
from activities.attachments.video import read_video
from models.errors import InputError

MAX_MEMORY = 1536 * 1024 * 1024  # beyond what the libraries take when they are loaded


def main(kind: str) -> int:
    data = sys.stdin.buffer.read()
    if sys.platform == "linux":
        process = psutil.Process()
        process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + MAX_MEMORY,) * 2)
    try:
        normalised = read_pdf(data) if kind == "pdf" else read_video(data, kind)
    except InputError as error:
        sys.stdout.buffer.write(str(error).encode())
        return REFUSED
    sys.stdout.buffer.write(normalised.model_dump_json().encode())
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
