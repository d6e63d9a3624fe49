"""A game as the page gets it. `page/game/view.js` and `page/table/position.js` give the types."""

from functools import lru_cache

from bot.catalogue import DEFAULT_BACK, LOCK_LETTERS, RANGE_BACKDROPS
from bot.model.players import Player
from bot.play.core.mode import DealRequest
from bot.play.core.view import View
from bot.web.api.core import game_words
from bot.web.api.core.game_outcome import outcome_json
from bot.web.messages import Reply
from bot.web.request import Request
from bot.words import games, questions
from deals.campaign import stage
from engine import PACK, Card, Layout, Move, Score
from engine.table import FACE_DOWN, Table

_NOTATION: dict[Card | None, str] = {None: "*", FACE_DOWN: "?"}
_NOTATION |= {card: str(card) for card in PACK}


def view_json(request: Request, view: View, only_move: Move | None = None) -> Reply:
    """`only_move` is Hint's answer where there was nothing to choose."""
    rules, player, own = view.rules, view.player, request.additions(view)
    return {
        **own.fields,
        "game": str(view.game),
        "revision": view.revision,
        "mode": view.mode,
        "title": games.title(view.mode, view.origin),
        "stage": view.origin.stage,
        "look": look_json(player, view.origin.stage),
        "coins": player.coins if rules.scored else None,
        "compass": player.compass,
        "scored": rules.scored,
        "position": position_json(view.table),
        "started": view.started,
        "revealed": [_NOTATION[card] for card in view.revealed],
        "hint": view.advice.move if view.advice and view.advice.keeps else only_move,
        "note": game_words.note(view, only_move) or own.note,
        "assistance": questions.assistance(view) if view.stakes.rank else None,
        "freeUndos": view.free_undos,
        "deadline": view.deadline,
        "secondsLeft": view.seconds_left,
        "offers": {
            verb: {"allowed": offer.allowed, "price": offer.price}
            for verb, offer in view.offers.items()
        },
        "onward": [
            {"label": game_words.way(view, each), "request": _request_json(each.request)}
            for each in view.onward
        ],
        "outcome": view.outcome and outcome_json(view, view.outcome, own),
    }


def position_json(table: Table) -> Reply:
    """Only the length of the deck is given, and none of its cards."""
    return {
        "layout": _layout_json(table.layout),
        "cards": [_NOTATION[card] for card in table.cards],
        "held": [place for place in range(len(table.cards)) if table.table >> place & 1],
        "pile": _NOTATION[table.pile],
        "deck": len(table.deck),
        "chain": table.chain,
        "longestChain": table.longest_chain,
        "score": Score.of(table).chains,
    }


def look_json(player: Player, stage_number: int | None = None) -> Reply:
    return {
        "cardBack": player.card_back or DEFAULT_BACK,
        "backdrop": player.backdrop or (range_backdrop(stage_number) if stage_number else None),
        "fourColour": player.four_colour,
        "motion": player.motion,
    }


def range_backdrop(stage_number: int) -> str:
    return RANGE_BACKDROPS[stage(stage_number).range.number - 1].key


@lru_cache(maxsize=512)
def _layout_json(layout: Layout) -> Reply:
    return {
        "places": layout.places,
        "summits": layout.summits,
        "ice": layout.ice,
        "locks": [
            {"key": key, "lock": lock, "letter": letter}
            for letter, (key, lock) in zip(LOCK_LETTERS, layout.locks, strict=False)
        ],
        "covers": [
            [other for other in range(layout.size) if covers >> other & 1]
            for covers in layout.covers
        ],
    }


def _request_json(request: DealRequest) -> Reply:
    level, _number, day, stage_number = request.origin
    return {
        "mode": request.mode,
        "level": level and level.value,
        "deal": games.deal_number(request.origin),
        "day": day and day.isoformat(),
        "stage": stage_number,
    }
