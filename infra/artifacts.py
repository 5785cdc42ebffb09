"""Screenshots, UI trees, recordings and logs, in a bucket of MinIO or any S3."""

import asyncio
import io
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar
from urllib.parse import urlsplit

import urllib3
from minio import Minio
from minio.error import MinioException, S3Error

from infra.settings import Settings
from infra.tls import client_context
from models.errors import InputError, NotFoundError, ServiceError

MAX_KEY_BYTES = 1024

_CONNECTIONS = 40  # a picture and a tree at once for each of 20 phones
_TIMEOUT = urllib3.Timeout(connect=3, read=15)
_RETRIES = urllib3.Retry(total=2, backoff_factor=0.2, status_forcelist=(500, 502, 503, 504))

Result = TypeVar("Result")


@dataclass(frozen=True)
class StoredObject:
    key: str
    size: int


class ArtifactStore:
    def __init__(self, settings: Settings) -> None:
        self._bucket = settings.s3_bucket
        self._url = settings.s3_url
        self._client = _client(settings)
        # Threads of its own, so that a store that hangs cannot starve the event loop's default pool.
        self._threads = ThreadPoolExecutor(_CONNECTIONS, thread_name_prefix="artifacts")

    async def open(self) -> None:
        """Creates the bucket if it is missing."""
        await self._call(self._create_bucket)

    async def put(self, key: str, data: bytes, content_type: str = "application/octet-stream") -> None:
        _check(key)
        await self._call(lambda: self._client.put_object(self._bucket, key, io.BytesIO(data), len(data), content_type))

    async def get(self, key: str) -> bytes:
        _check(key)
        return await self._call(lambda: self._read(key))

    async def list(self, prefix: str) -> list[StoredObject]:
        """Everything whose key starts with `prefix`, in the order of the keys."""
        found = await self._call(lambda: list(self._client.list_objects(self._bucket, prefix, recursive=True)))
        return [StoredObject(item.object_name, item.size or 0) for item in found if item.object_name]

    async def pages(self, size: int) -> AsyncIterator[Sequence[StoredObject]]:
        """The whole bucket, a few objects at a time."""
        found = self._client.list_objects(self._bucket, recursive=True)
        while page := await self._call(lambda: tuple(islice(found, size))):
            yield [StoredObject(item.object_name, item.size or 0) for item in page if item.object_name]

    async def delete(self, key: str) -> None:
        """Deleting what is already gone is no error."""
        _check(key)
        await self._call(lambda: self._client.remove_object(self._bucket, key))

    def _create_bucket(self) -> None:
        if self._client.bucket_exists(self._bucket):
            return
        try:
            self._client.make_bucket(self._bucket)
        except S3Error as error:
            if error.code != "BucketAlreadyOwnedByYou":  # another process was first
                raise

    def _read(self, key: str) -> bytes:
        try:
            response = self._client.get_object(self._bucket, key)
        except S3Error as error:
            if error.code == "NoSuchKey":
                raise NotFoundError(f"There is no artifact {key!r}.") from None
            raise
        try:
            return response.read()
        finally:
            response.release_conn()

    async def _call(self, request: Callable[[], Result]) -> Result:
        store = f"The artifact store at {self._url}"
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, request)
        except S3Error as error:
            cause = f"{error.code}: {(error.message or '').rstrip('.')}"
            raise ServiceError(f"{store} refused ({cause}). Check the FAIRY_S3_* settings.") from None
        except (urllib3.exceptions.HTTPError, OSError) as error:
            if isinstance(tls := getattr(error, "reason", None), urllib3.exceptions.SSLError):
                raise ServiceError(f"{store} fails TLS ({tls}). Check FAIRY_S3_URL and FAIRY_TLS_CA.") from None
            raise ServiceError(f"{store} cannot be reached. Check that it runs, and FAIRY_S3_URL.") from None
        except (MinioException, SyntaxError):  # an answer that is not XML is a SyntaxError
            raise ServiceError(f"{store} does not answer as S3 does. Check FAIRY_S3_URL.") from None
        except ValueError as error:
            raise InputError(f"{store} cannot be asked that: {error}.") from None


def _client(settings: Settings) -> Minio:
    if not settings.s3_url:
        raise ServiceError("No artifact store is set: start `fairy up`, or set FAIRY_S3_URL.")
    if bool(settings.s3_access_key) != bool(settings.s3_secret_key):
        raise InputError("FAIRY_S3_ACCESS_KEY and FAIRY_S3_SECRET_KEY go together: set both.")
    connections = urllib3.PoolManager(
        maxsize=_CONNECTIONS,
        timeout=_TIMEOUT,
        retries=_RETRIES,
        ssl_context=client_context(settings) if settings.s3_url.lower().startswith("https:") else None,
    )
    try:
        url = urlsplit(settings.s3_url)
        if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/"):
            raise ValueError(settings.s3_url)
        return Minio(
            url.netloc,
            access_key=settings.s3_access_key,
            secret_key=settings.s3_secret_key.get_secret_value() if settings.s3_secret_key else None,
            secure=url.scheme == "https",
            region=settings.s3_region,  # when None, the SDK asks once and remembers
            http_client=connections,
        )
    except ValueError:
        raise InputError("FAIRY_S3_URL should read http(s)://HOST:PORT, with no path or password.") from None


def _check(key: str) -> None:
    if len(key.encode()) > MAX_KEY_BYTES or "\0" in key or {"", ".", ".."} & set(key.split("/")):
        raise InputError(
            f"{key[:80]!r} is no artifact key: use names other than . and .. joined by /, in {MAX_KEY_BYTES} bytes."
        )
