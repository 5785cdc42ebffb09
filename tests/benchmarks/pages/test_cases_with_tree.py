"""The pages in tests/cases, with a UI tree. Each folder's expected.md says what is right."""

from benchmarks.pages.report import story

MODE = "tree"


async def test_task_ends_as_its_page_says_it_should(runs, case_name):
    run = await runs[case_name]
    assert not run.faults, story(run)
