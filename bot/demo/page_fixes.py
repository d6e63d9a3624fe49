"""Mends simcord's page as it is served, where it behaves worse than Discord does."""

from typing import Any

from simcord.preview._server import PreviewServer

_REDRAW = "        record.pendingMedia = [];\n"
_FINGERPRINT = "  const fingerprint = (value) => JSON.stringify(value);\n"
_BUSY = '    if (pending || (uncertain && kind !== "close")) {'
# A file, a piece of it, and what takes its place.
_FIXES = [
    # A picture has no height until it has loaded, which would move the buttons under it.
    (
        "preview.css",
        ".gallery-image { width: 100%; height: auto; }",
        ".gallery-image { width: 100%; height: auto; aspect-ratio: auto 11 / 7; overflow: hidden; }"
        ".component-gallery .media-lightbox-trigger { width: 100%; }",
    ),
    # Opening a menu redraws its message. On a phone the page then takes it to be off the screen.
    ("select-drafts.js", "rect.bottom <= 0 || rect.top >= viewportHeight", "false"),
    # A press would be dropped while the page was telling its server of a new size.
    (
        "actions.js",
        _BUSY,
        """
        const isPress = (name) => ["click", "select", "run_command"].includes(name);
        const behind = !pending && awaitingRevision > context.publishedRevision;
        if (isPress(kind) && (behind || (pending && !isPress(pending.kind)))) {
          return void setTimeout(dispatch, 30, kind, extra, metadata);
        }
        """
        + _BUSY,
    ),
    # Or when its button was drawn again, unchanged, while the finger was on it.
    (
        "timeline.js",
        "if (force || record.fingerprint !== value) {",
        'const held = record.element.querySelector(".component-button:active");'
        "if ((force && !held) || record.fingerprint !== value) {",
    ),
    # What was picked is remembered by a menu's position, so it would pass to the next page's menu.
    (
        "select-drafts.js",
        _FINGERPRINT,
        _FINGERPRINT
        + """
        document.addEventListener("redrawn", ({ detail }) => {
          for (const key of state.drafts.keys()) key.startsWith(detail) && state.drafts.delete(key);
        });
        """,
    ),
    (
        "timeline.js",
        _REDRAW,
        _REDRAW
        + """
        if (record.drawn !== fingerprint(message)) {
          document.dispatchEvent(new CustomEvent("redrawn", { detail: `message:${id}:` }));
        }
        record.drawn = fingerprint(message);
        """,
    ),
]
_serve_file = PreviewServer._static


def mend_page() -> None:
    PreviewServer._static = _serve_mended  # type: ignore[method-assign]


async def _serve_mended(self: PreviewServer, request: Any) -> Any:
    response = await _serve_file(self, request)
    for file, piece, mended in _FIXES:
        if request.path.endswith(f"/{file}"):
            response.text = response.text.replace(piece, mended)
    return response
