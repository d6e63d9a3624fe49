"""The live table: no word untranslated, and nothing too wide for a phone in any language."""

import pytest
import pytest_asyncio

from bot.words import catalogues
from tests.languages import pseudo
from tests.languages.entries import blamed, report
from tests.web.harness import LocalTable, connected

pytestmark = pytest.mark.asyncio(loop_scope="module")

SMALL_PHONE = {"width": 320, "height": 640}
WITH_FOLDER = (
    "import pathlib, sys; from bot.words import catalogues; from bot.cli.main import main;"
    "catalogues.FOLDER = pathlib.Path({!r}); sys.exit(main())"
)
# Presses each button once (unless `deep`, only the home screen's), and notes what is shown.
WALK = """async (deep) => {
  const texts = new Set(), cramped = new Set(), tried = new Set();
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  let changed = 0;
  new MutationObserver(() => { changed = performance.now(); })
    .observe(document.body, { subtree: true, childList: true });
  const settle = async () => {
    const began = (changed = performance.now());
    while (performance.now() - changed < 90 && performance.now() - began < 600)
      await new Promise((done) => setTimeout(done, 30));
  };
  // How much of a word has had to go onto another line.
  const wordsOf = (node) => [...node.data.matchAll(/[A-Za-zÀ-я]+/g)];
  const brokenOff = (node) => Math.max(0, ...wordsOf(node).map((word) => {
    const range = document.createRange();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return [...range.getClientRects()].slice(1).reduce((sum, part) => sum + part.width, 0);
  }));
  const note = () => {
    const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode()) texts.add(nodes.currentNode.data);
    for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt"])
      for (const each of all(`[${name}]`, document.body)) texts.add(each.getAttribute(name));
    for (const each of all("button, h1, h2, dt, .gauge").filter((one) => one.checkVisibility())) {
      const box = each.getBoundingClientRect(), range = document.createRange();
      const words = document.createTreeWalker(each, NodeFilter.SHOW_TEXT);
      while (words.nextNode()) {
        const { data, parentElement } = words.currentNode;
        range.selectNode(words.currentNode);
        const { left, right, width } = range.getBoundingClientRect();
        const over = Math.round(Math.max(
          Math.max(box.left, 0) - left,
          right - Math.min(box.right, innerWidth),
          brokenOff(words.currentNode),
        ));
        if (width && over > 1 && /\\p{L}{2}/u.test(data) && parentElement.clientWidth !== 1)
          cramped.add(JSON.stringify([data, over]));
      }
    }
  };
  // One of a long list, such as of cards or stages, stands for all.
  const kind = (each) =>
    each.classList[0] !== "tool" && all(`button[class="${each.className}"]`).length > 6
      ? each.className
      : each.matches(".card") || (each.ariaLabel ?? each.textContent).replace(/[\\d\\s]+/g, "");
  for (let step = 0; step < 250; step++) {
    await settle();
    note();
    const sheet = all("dialog[open]").at(-1), atHome = all(".home").length > 0;
    const buttons = all("button:enabled", sheet ?? document).filter((one) => one.checkVisibility());
    const next = (deep || atHome) && buttons.findLast((one) => !tried.has(kind(one)));
    if (next) {
      tried.add(kind(next));
      next.click();
    } else if (sheet) sheet.close();
    else if (atHome) break;
    else window.dispatchEvent(new PopStateEvent("popstate"));
  }
  return { texts: [...texts], cramped: [...cramped].map(JSON.parse) };
}"""


@pytest_asyncio.fixture(loop_scope="module")
async def pseudo_table(pseudo_folder, tmp_path):
    async with LocalTable(tmp_path, ("-c", WITH_FOLDER.format(str(pseudo_folder)))) as table:
        yield table


async def walked(visit, url, locale, *, deep):
    page = await visit(url, locale=locale, reduced_motion="reduce", viewport=SMALL_PHONE)
    await page.locator(".mode").first.wait_for()
    found = await page.evaluate(WALK, deep)
    assert (await page.get_attribute("html", "lang")).startswith(locale)
    return found


async def test_no_word_at_the_table_is_untranslated(pseudo_table, visit):
    async with connected(pseudo_table.url) as client:  # A game to look back on.
        view = (await client.ask("deal", mode="classic"))["view"]
        for verb in ("draw", "draw", "finish"):
            act = {"game": view["game"], "revision": view["revision"], "confirmed": True}
            view = (await client.ask("act", verb=verb, **act))["view"]
    texts = (await walked(visit, pseudo_table.url, pseudo.CODE, deep=True))["texts"]
    assert len(texts) > 150
    report(f"{words} in {text!r}" for text in texts if (words := pseudo.untranslated(text)))


@pytest.mark.parametrize("code", ["en", *catalogues.codes()])
async def test_words_at_the_table_stay_inside_their_buttons(code, table, visit):
    found = await walked(visit, table.url, code.replace("_", "-"), deep=False)
    report(
        f"{blamed(code, text)} is {over} px too wide for its button at the table: {text!r}"
        for text, over in found["cramped"]
    )
