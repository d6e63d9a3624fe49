"""The manual's nginx settings in a real nginx, and the two slips that hosts make there."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.standin.discord import StandIn, until
from tests.standin.process import free_port
from tests.tools import ROOT, program
from tests.web.harness import HostedTable

pytestmark = pytest.mark.asyncio(loop_scope="module")

LOCATION = (ROOT / "deploy/nginx.conf").read_text(encoding="utf-8")
STORES = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@asynccontextmanager
async def behind_nginx(folder, location, path="", scheme="http"):
    port = free_port()
    url = f"{scheme}://127.0.0.1:{port}{path}"
    async with StandIn() as discord, HostedTable(discord, folder, THREEPEAKS_WEB_URL=url) as bot:
        location = location.replace("8080", str(bot.settings["THREEPEAKS_WEB_PORT"]))
        location = location.replace("\nlocation / ", f"\nlocation {path}/ ")
        stores = "".join(f"{name}_temp_path {folder};" for name in STORES)
        (folder / "conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}"
            f"http {{ access_log off; {stores} server {{ listen 127.0.0.1:{port};\n{location} }} }}"
        )
        process = await asyncio.create_subprocess_exec(
            program("nginx"), "-c", folder / "conf", "-e", folder / "errors"
        )
        try:
            await until((folder / "pid").exists)
            yield bot, f"http://127.0.0.1:{port}"
        finally:
            process.kill()
            await process.wait()


@pytest.mark.parametrize("path", ["", "/peaks"])
async def test_a_link_leads_to_a_game(tmp_path, visit, path):
    async with behind_nginx(tmp_path, LOCATION, path) as (bot, _):
        page = await visit(await bot.link(bot.discord.in_direct_messages("Ada")))
        await page.locator(".mode.race").click()
        await page.get_by_role("button", name="Start").press("Enter")
        await page.locator(".card:enabled").first.wait_for()
        await page.reload()
        await page.locator(".card:enabled").first.wait_for()
        await page.close()
        assert bot.complaints == []


@pytest.mark.parametrize(
    ("location", "scheme", "cure"),
    [
        (LOCATION, "https", "has to start with"),
        (LOCATION.replace("proxy_set_header", "# "), "http", "proxy_set_header Upgrade"),
    ],
    ids=["scheme", "upgrade"],
)
async def test_a_slip_is_explained_once(tmp_path, location, scheme, cure):
    async with behind_nginx(tmp_path, location, scheme=scheme) as (bot, origin):
        async with aiohttp.ClientSession() as http:
            for _ in range(3):
                with pytest.raises(aiohttp.WSServerHandshakeError):
                    await http.ws_connect(f"{origin}/socket", origin=origin)
        [complaint] = bot.complaints
        assert cure in complaint
