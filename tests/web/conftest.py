"""A module that uses `browser` or `visit` says `pytest.mark.asyncio(loop_scope="module")`."""

import pytest_asyncio
from playwright.async_api import expect

from tests.web.harness import PHONE, LocalTable, chromium, watch

expect.set_options(timeout=20_000)  # Other tests share the processors.


@pytest_asyncio.fixture(loop_scope="module")
async def table(tmp_path_factory):
    """Runs `threepeaks play` for one test."""
    async with LocalTable(tmp_path_factory.mktemp("table")) as table:
        yield table
    assert table.log == ""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def visit(browser):
    """`await visit(url, **context_options)` gives a page in a browser profile of its own."""
    contexts, problems = [], []

    async def visit(url=None, **options):
        contexts.append(await browser.new_context(**{"viewport": PHONE} | options))
        page = await contexts[-1].new_page()
        watch(page, problems)
        if url:
            await page.goto(url)
        return page

    yield visit
    for context in contexts:
        await context.close()
    assert problems == []
