"""The page's side of the socket, in Chromium."""

import json

import pytest

from tests.standin.discord import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

OPEN_SOCKET = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { Socket } = await import(new URL("connection/socket.js", main));
    window.socket = new Socket(null);
    await new Promise((resolve) => socket.on("welcome", resolve));
}"""


async def open_blank(page, table):
    """Without the game, which would open a socket of its own."""
    await page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    await page.goto(table.url)


async def test_what_is_asked_while_the_server_is_down_is_refused_and_not_kept(table, visit):
    page = await visit()
    await open_blank(page, table)
    await page.evaluate(OPEN_SOCKET)
    await page.evaluate("void (window.lost = new Promise((done) => socket.on('offline', done)))")
    await table.stop()
    code = await page.evaluate("lost.then(() => socket.ask('ping')).catch((error) => error.code)")
    await table.start()
    assert code == "dropped"


async def test_after_a_drop_only_what_may_be_repeated_is_sent_again_in_order(table, visit):
    page, wires = await visit(), []

    def relay(wire):
        server, sent = wire.connect_to_server(), []
        wires.append((wire, sent))

        def pass_on(text):
            message = json.loads(text)
            sent.append(message.get("mark"))
            if not (message.get("mark") and wire is losing):
                server.send(text)

        wire.on_message(pass_on)

    await page.route_web_socket("**/socket", relay)
    await open_blank(page, table)
    await page.evaluate(OPEN_SOCKET)
    losing, lost = wires[-1]
    await page.evaluate("""window.asked = ["a", "b", "c"].map((mark) => socket
        .ask("ping", { mark }, { repeat: mark !== "b" })
        .then(() => "answered", (error) => error.code))""")
    await until(lambda: "c" in lost)
    await losing.close()
    assert await page.evaluate("Promise.all(asked)") == ["answered", "dropped", "answered"]
    assert wires[-1][1] == [None, "a", "c"]
