"""Room on the home's disk."""

import shutil

from infra.settings import Settings
from models.errors import ServiceError


def check_room(settings: Settings) -> None:
    """Stopping early leaves the embedded services the room that they need to keep running."""
    if shutil.disk_usage(settings.home).free < settings.min_free_mb * 2**20:
        raise ServiceError(
            f"The disk of {settings.home} has under {settings.min_free_mb} MB free. Fairy goes on once it has more."
        )
