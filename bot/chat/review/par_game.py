"""Steps through the best winning line of a finished game's deal."""

from dataclasses import replace

from bot.chat.board import describe
from bot.chat.core.request import Request
from bot.chat.parts.ids import Press, as_number
from bot.chat.parts.screen import BLUE, RED, Row, Screen, button
from bot.chat.parts.text import dotted, lines, small
from bot.play.review import analysis as reviews
from bot.play.review.analysis import ParGame
from bot.words import games
from bot.words import review as review_words
from bot.words.language import _, ngettext
from engine import DRAW


async def show(request: Request, press: Press) -> None:
    game = await reviews.par_game(request.services, request.caller, press.subject)
    await request.update(_screen(game, as_number(press.about)))


async def buy(request: Request, press: Press) -> None:
    game, confirmed = press.subject, press.confirmed
    quote = await reviews.buy_par_game(request.services, request.caller, game, confirmed=confirmed)
    if quote is None:
        await show(request, press._replace(argument="0"))
        return
    question = review_words.par_game(*quote)
    answers: Row = [
        button(_("Not now"), Press("choice", game), BLUE),
        button(_("Buy it"), press.agreeing(), RED),
    ]
    await request.update(Screen(question, answers, private=True))


def _screen(game: ParGame, shown: int) -> Screen:
    review, line = game.review, game.moves
    shown = min(shown, len(line))
    table = game.tables[shown]
    scene = describe.plain_scene(table, review.reader, review.mode, review.origin, review.scored)
    if shown == len(line):
        said = ngettext(
            "The table is clear in {count} move.", "The table is clear in {count} moves.", len(line)
        )
        scene = replace(scene, score=game.score if review.scored else None)
    else:
        chain = [*line[shown:], DRAW]
        rest = " ".join(describe.move_label(table, move) for move in chain[1 : chain.index(DRAW)])
        move = describe.move_label(table, line[shown])
        said = lines(
            _("Move {number} of {moves}: **{move}**", number=shown + 1, moves=len(line), move=move),
            small(_("Then: {cards}", cards=rest)) if rest else None,
        )
        scene = replace(scene, outline=line[shown])
    next_chain = next(
        (at for at in range(shown + 1, len(line)) if line[at - 1] == DRAW != line[at]), len(line)
    )

    def step(label: str, target: int) -> Row:
        press = Press("par", review.game, argument=str(max(0, target)))
        return [button(label, press, enabled=target != shown and 0 <= target <= len(line))]

    score = games.score(game.score) if review.scored else None
    heading = dotted(review_words.best_game(review.scored), score)
    return Screen(
        f"### {heading}",
        describe.figure(scene),
        said,
        [
            *step(_("◂ Back"), shown - 1),
            *step(_("Next ▸"), shown + 1),
            *step(_("Next chain ▸▸"), next_chain),
        ],
        [button(_("Back to the review"), Press("choice", review.game))],
        text_only=review.reader.text_board,
        private=True,
    )
