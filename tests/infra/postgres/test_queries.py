from itertools import product

from infra.postgres.database import open_database
from infra.postgres.queries import filtered_page


async def test_pages_hold_the_rows_that_pass_every_filter_in_use_once_and_in_order(settings):
    rows = [(seq, "ab'"[seq % 3], seq % 2 == 0) for seq in range(1, 20)]
    async with await open_database(settings) as pool:
        await pool.execute("CREATE TABLE thing (seq bigint, kind text, good boolean)")
        await pool.executemany("INSERT INTO thing VALUES ($1, $2, $3)", rows)
        for kind, good, newest_first in product((None, "a", "'", ""), (None, False, True), (True, False)):
            filters, found, cursor = {"kind": kind, "good": good}, [], ""
            while cursor is not None:
                page = await filtered_page(
                    pool, "SELECT * FROM thing", filters, cursor, 2, tuple, newest_first=newest_first
                )
                found, cursor = found + page.items, page.next
            passing = [row for row in rows if kind in (None, row[1]) and good in (None, row[2])]
            assert found == sorted(passing, reverse=newest_first)
