import pytest

from infra.backend import open_backend
from infra.inference.weight_files import WeightFiles
from infra.inference.weights import ICONS, shipped_digests
from infra.postgres.model_versions import ModelVersionStore
from models.audit import FAIRY
from models.errors import ConflictError
from models.model_versions import Candidate, Comparison, Trial
from workers.recognizers import Recognizers


@pytest.fixture
async def backend(settings):
    async with open_backend(settings) as opened:
        yield opened


def trial(network, digest, refusal=None):
    figures = Comparison(examples=1, in_use={}, candidate={})
    candidate = Candidate(network=network, digest=digest, samples=1, steps=1, decay=0.99, shadow_gap=0.01)
    return Trial(candidate=candidate, held_back=figures, fixed=figures, refusal=refusal)


async def statuses(store):
    return [(version.number, version.status) for version in (await store.page()).items]


async def test_versions_are_promoted_once_and_rolled_back_in_turn(backend):
    store = ModelVersionStore(backend.pool)
    shipped = await store.in_use()
    first = await store.add("a", shipped, "s", [trial("detector", "d1"), trial("icons", "i1", "no better")])
    assert first.digests == shipped_digests() | {"detector": "d1", "reader": "base"}
    assert (await store.trained_on("s"), await store.trained_on("others")) == ({"detector"}, set())
    assert await store.add("a", shipped, "s", first.trials) == first
    late = await store.add("b", shipped, "s", [trial("detector", "d2")])
    assert "Another version came into use" in late.trials[0].refusal
    assert (await store.add("c", first, "s", [trial("icons", "i3")])).digests == first.digests | {"icons": "i3"}
    assert await statuses(store) == [(3, "in_use"), (2, "refused"), (1, "replaced"), (0, "replaced")]
    assert [version.number for version in (await store.page((await store.page(limit=3)).next, 3)).items] == [0]

    assert [(await store.roll_back(FAIRY)).number for _ in range(2)] == [1, 0]
    with pytest.raises(ConflictError, match="no version to roll back"):
        await store.roll_back(FAIRY)
    assert await statuses(store) == [(3, "rolled_back"), (2, "refused"), (1, "rolled_back"), (0, "in_use")]


async def test_a_release_with_other_weights_goes_back_to_its_own(backend):
    store = ModelVersionStore(backend.pool)
    await store.add("a", await store.in_use(), "s", [trial("detector", "d1")])
    await backend.pool.execute("UPDATE model_version SET shipped = $1", {"detector": "old", "icons": "old"})
    assert await statuses(store) == [(1, "outdated"), (0, "in_use")]
    assert await store.trained_on("s") == set()


async def test_a_damaged_version_leaves_a_worker_with_the_last_good_one(backend, shared_recognizer, caplog):
    store, files = ModelVersionStore(backend.pool), WeightFiles(backend.artifacts, backend.settings.home)
    weights = ICONS.read_bytes() + b"\x32\x01x"  # with a doc string, and so another digest
    digest = await files.store("icons", weights)
    await store.add("a", await store.in_use(), "s", [trial("icons", digest)])
    recognizers = Recognizers(backend, shared_recognizer)

    await backend.artifacts.put(f"models/icons-{digest}.onnx", weights[:100])
    assert (await recognizers.current()).recognizer is shared_recognizer
    assert "is damaged" in caplog.text
    await files.store("icons", weights)
    assert (await recognizers.current()).versions == shared_recognizer.versions | {"icons": digest}
    assert shared_recognizer.versions["icons"] == shipped_digests()["icons"]
