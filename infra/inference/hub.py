"""Downloads from Hugging Face that end in bounded time, whatever timeouts the environment sets."""

import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path

from models.errors import FairyError

ANSWER_SECONDS = 5
DOWNLOAD_SECONDS = 180


class HubError(FairyError):
    """The hub cannot be reached, or will not give a file."""


def download(repositories: Sequence[str], files: Sequence[str], target: Path) -> None:
    """Fetch these files of each repository into a folder of its name. The target appears only when it is complete."""
    # Imported here because it is slow to import and is needed once.
    import huggingface_hub as hub
    from huggingface_hub.utils.tqdm import disable_progress_bars

    partial = target.with_suffix(".partial")

    def fetch() -> None:
        for repository in repositories:
            for name in files:
                hub.hf_hub_download(repository, name, local_dir=partial / repository.partition("/")[2])

    # The client logs each retry and draws progress bars; the caller gives the one line that matters.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    with disable_progress_bars():
        _within(ANSWER_SECONDS, lambda: hub.get_hf_file_metadata(hub.hf_hub_url(repositories[0], files[0])))
        _within(DOWNLOAD_SECONDS, fetch)
    partial.rename(target)


def _within(seconds: float, work: Callable[[], object]) -> None:
    outcome: Future[object] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:  # the client raises its own errors, its HTTP library's and the system's
            outcome.set_exception(error)

    # A daemon, so that a connection that hangs cannot keep the process from ending.
    threading.Thread(target=run, daemon=True).start()
    try:
        error = outcome.exception(seconds)
    except TimeoutError:
        raise HubError(f"Hugging Face did not answer in {seconds} s.") from None
    if error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        raise HubError(f"Hugging Face cannot be used ({f'HTTP {status}' if status else type(error).__name__}).")
