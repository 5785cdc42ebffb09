"""The root of Fairy's errors. A message names the cause and the way out, on one line."""


class FairyError(Exception):
    """Shown to the user as it is. The command line exits with status 1."""


class InputError(FairyError):
    """A wrong request, flag, setting or file. The command line exits with status 2; the API answers 422."""


class NotFoundError(FairyError):
    """What was named does not exist."""


class ConflictError(FairyError):
    """The request does not fit the present state of what it names."""


class LimitError(FairyError):
    """Too much was asked at once, and it may be asked again later. The API answers 429."""


class ServiceError(FairyError):
    """Temporal, PostgreSQL or the artifact store cannot be started or reached."""
