from contextlib import aclosing, closing

import pytest

from infra.postgres.database import open_database
from infra.postgres.mailbox import Mailbox, sweep_mailboxes


@pytest.fixture
async def pool(settings):
    async with await open_database(settings) as pool:
        yield pool


@pytest.fixture
async def boxes(settings, pool):
    url = settings.postgres_url.get_secret_value()
    with closing(Mailbox(url)) as one, closing(Mailbox(url)) as two, closing(Mailbox(url)) as three:
        yield one, two, three


async def first_message(box):
    async with aclosing(box.messages()) as messages:
        return await anext(messages)


async def test_a_message_arrives_whole_and_leaves_no_row(pool, boxes):
    sender, recipient, _ = boxes
    frame = bytes(range(256)) * 40_000  # past what Temporal would take

    await sender.send(recipient.address, frame)

    assert await first_message(recipient) == (sender.address, frame)
    assert await pool.fetchval("SELECT count(*) FROM mailbox") == 0


async def test_only_its_recipient_can_read_a_message(pool, boxes):
    sender, recipient, other = boxes
    await sender.send(recipient.address, b"not yours")
    await pool.execute("UPDATE mailbox SET recipient = $1", other.address)
    await sender.send(other.address, b"yours")

    assert await first_message(other) == (sender.address, b"yours")


async def test_a_mailbox_goes_on_after_its_connection_is_cut(pool, boxes):
    sender, recipient, late = boxes
    await sender.send(recipient.address, b"one")
    async with aclosing(recipient.messages()) as messages:
        await anext(messages)
        await pool.execute(
            """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
               WHERE datname = current_database() AND query LIKE 'DELETE FROM mailbox%'"""
        )
        await late.send(recipient.address, b"two")

        assert await anext(messages) == (late.address, b"two")


async def test_what_nobody_fetches_is_swept_away(pool, boxes):
    sender, gone, recipient = boxes
    await sender.send(gone.address, b"old")
    await pool.execute("UPDATE mailbox SET sent_at = now() - interval '1 minute'")
    await sender.send(recipient.address, b"new")

    await sweep_mailboxes(pool)

    assert [row["recipient"] for row in await pool.fetch("SELECT * FROM mailbox")] == [recipient.address]
