"""Making sure that a process has the key that the installation's secrets were encrypted with."""

from infra.cipher import KEY_FILE, Cipher, stored_key
from infra.postgres.audit import write_audit
from infra.postgres.queries import Pool, Queryable
from infra.postgres.rewinds import NEW_KEY, hold_unfinished
from infra.settings import Settings
from models.audit import FAIRY
from models.errors import ConflictError, InputError

_WAYS_OUT = "Put the right key back, or give up the stored secrets with `fairy secrets new-key`."


async def checked_cipher(settings: Settings, pool: Pool) -> Cipher:
    """The first process to start makes its key the installation's."""
    async with pool.acquire() as connection, connection.transaction():
        await connection.execute("SELECT FROM installation FOR UPDATE")
        check_key(settings, await sealed_sample(connection))
        cipher = Cipher(settings)
        await connection.execute("UPDATE installation SET key_check = $1 WHERE key_check IS NULL", cipher.seal(b""))
    return cipher


async def sealed_sample(database: Queryable) -> bytes | None:
    """Something that only the installation's key opens. It reads any schema, since a backup migrates nothing."""
    sample: bytes | None = await database.fetchval(
        """SELECT coalesce(
               (to_jsonb(installation)->>'key_check')::bytea,
               (SELECT ciphertext FROM secret ORDER BY updated_at DESC LIMIT 1)
           ) FROM installation"""
    )
    return sample


def check_key(settings: Settings, sample: bytes | None) -> None:
    if sample is None:
        return
    path = settings.home / KEY_FILE
    if not stored_key(settings):
        raise InputError(f"The secret key is lost: {path} is missing, and FAIRY_SECRET_KEY is not set. {_WAYS_OUT}")
    cipher = Cipher(settings)
    try:
        cipher.open(sample)
    except InputError:
        source = "FAIRY_SECRET_KEY" if settings.secret_key else path
        raise InputError(
            f"{source} is not this installation's secret key, which is the same on every host. {_WAYS_OUT}"
        ) from None


async def replace_key(settings: Settings, pool: Pool) -> list[str]:
    """Make this host's key, or a new one, the installation's. Returns the names of the secrets that are given up."""
    try:
        await checked_cipher(settings, pool)
    except InputError:
        cipher = Cipher(settings)
    else:
        raise ConflictError("This host has the installation's secret key, so nothing was replaced.")
    async with pool.acquire() as connection, connection.transaction():
        await hold_unfinished(connection, NEW_KEY)
        await connection.execute("UPDATE installation SET key_check = $1", cipher.seal(b""))
        await connection.execute("DELETE FROM held_touch")
        deleted = await connection.fetch("DELETE FROM secret RETURNING name, task_id")
        names = sorted(row["name"] for row in deleted if not row["task_id"])
        await write_audit(connection, FAIRY, "key.replaced", secrets=names)
    return names
