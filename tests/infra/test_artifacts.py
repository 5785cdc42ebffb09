import asyncio
import socket

import pytest
from pydantic import SecretStr

from infra.artifacts import ArtifactStore, StoredObject
from models.errors import InputError, NotFoundError, ServiceError


async def test_artifacts_are_stored_listed_and_deleted(settings):
    store = ArtifactStore(settings)
    await store.put("tasks/1/截图 #1?.png", b"picture", "image/png")
    await store.put("tasks/1/logs/empty", b"")
    await store.put("tasks/10/other", b"other")
    assert await store.get("tasks/1/截图 #1?.png") == b"picture"
    assert await store.list("tasks/1/") == [
        StoredObject("tasks/1/logs/empty", 0),
        StoredObject("tasks/1/截图 #1?.png", 7),
    ]
    await store.delete("tasks/10/other")
    await store.delete("tasks/10/other")
    with pytest.raises(NotFoundError):
        await store.get("tasks/10/other")


async def test_many_writers_open_one_new_bucket_together(settings):
    fresh = settings.model_copy(update={"s3_bucket": f"{settings.s3_bucket}-new"})

    async def write(number):
        store = ArtifactStore(fresh)
        await store.open()
        await store.put(f"phones/{number}", b"x")

    await asyncio.gather(*map(write, range(20)))
    assert len(await ArtifactStore(fresh).list("phones/")) == 20


@pytest.mark.parametrize("key", ["", "/a", "a//b", "tasks/../b", "a" * 1025], ids=lambda key: key[:10])
async def test_malformed_key_is_refused(stack, key):
    with pytest.raises(InputError, match="no artifact key"):
        await ArtifactStore(stack.settings).get(key)


async def test_wrong_secret_is_explained(stack):
    with pytest.raises(ServiceError, match="refused"):
        await ArtifactStore(stack.settings.model_copy(update={"s3_secret_key": SecretStr("wrong")})).open()


async def test_unreachable_store_is_explained(stack):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        elsewhere = stack.settings.model_copy(update={"s3_url": f"http://127.0.0.1:{closed.getsockname()[1]}"})
        with pytest.raises(ServiceError, match="cannot be reached"):
            await ArtifactStore(elsewhere).get("a")


def test_address_without_a_scheme_is_refused(stack):
    with pytest.raises(InputError, match="FAIRY_S3_URL"):
        ArtifactStore(stack.settings.model_copy(update={"s3_url": "127.0.0.1:9000"}))
