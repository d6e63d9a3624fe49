"""Shows what a finished game could have been, had its player known the deck."""

from functools import partial

from bot.art.pages.review_chart import draw_review_chart
from bot.chat.core.request import Request
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, Figure, Screen, button
from bot.chat.parts.text import lines, small
from bot.play.review import analysis
from bot.words import games
from bot.words import review as words
from bot.words.language import _
from bot.words.pictures import hindsight_chart_labels


async def show(request: Request, press: Press) -> None:
    review = await analysis.with_hindsight(request.services, request.caller, press.subject)
    price = review.par_game_price
    label = games.priced(words.best_game(review.scored), price, review.reader.coins)
    best = Press("buy-par", review.game) if price else Press("par", review.game, argument="0")
    screen = Screen(
        lines(f"### {_('With hindsight')}", words.hindsight(review)),
        _chart(review.reach) if review.scored else None,
        small(_("Each drop is a move that cost some score, even if it was best for winning."))
        if review.scored
        else None,
        [button(label, best, BLUE), button(_("Back to the review"), Press("choice", review.game))],
        text_only=review.reader.text_board,
        private=True,
    )
    await request.update(screen)


def _chart(reach: tuple[int | None, ...]) -> Figure:
    changes = [
        _("{score} after move {number}", score=_("no win") if after is None else after, number=move)
        for move, after in enumerate(reach)
        if move and after != reach[move - 1]
    ]
    said = _(
        "The best winning score still within reach, with the deck known: {scores}.",
        scores="; ".join([_("{score} at the start", score=reach[0]), *changes]),
    )
    labels = hindsight_chart_labels(reach)
    return Figure(partial(draw_review_chart, reach, [], None, labels), said, said)
