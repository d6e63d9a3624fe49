"""Finds what keeps some cards from being a deal, and names the line and the card."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from deals.reading.errors import UnreadableError, quote
from deals.reading.spelling import OF_EACH_RANK, Reading, Token
from deals.reading.tokens import is_cards, is_rank, suited_cards
from engine import PACK, Card
from engine.cards import SUIT_SYMBOLS, rank_label

_MOST_NAMED = 8
_UNKNOWN_CARD = re.compile(r"\?+|xx?|null|none|unknown", re.IGNORECASE)
_NEEDS_ALL = "a deal can be solved only with all its cards known"


def require_card(token: Token) -> None:
    if is_cards(token.text):
        return
    problem = f"{quote(token.text)} is not a card"
    if "\N{REPLACEMENT CHARACTER}" in token.text:
        raise UnreadableError(token.line, "this is in another encoding; save the file as UTF-8")
    if _UNKNOWN_CARD.fullmatch(token.text):
        raise UnreadableError(token.line, f"{problem}; {_NEEDS_ALL}")
    sound = max(
        (
            token.text[:end]
            for end in range(min(len(token.text), 200))
            if is_cards(token.text[:end])
        ),
        key=len,
        default="",
    )
    if len(sound) > 3:
        problem = f"no card starts at {quote(token.text[len(sound) :][:3])} in {quote(token.text)}"
    raise UnreadableError(token.line, f"{problem}; write cards like 7S, 10h or Q")


def require_suits_on_all_or_none(tokens: Sequence[Token]) -> None:
    suited = [token for token in tokens if suited_cards(token.text)]
    bare = [token for token in tokens if not suited_cards(token.text)]
    if suited and bare:
        odd, has = (bare[0], "no suit") if len(bare) <= len(suited) else (suited[0], "a suit")
        problem = f"{quote(odd.text)} has {has}, unlike the other cards"
        if all(token.text == "0" for token in bare):
            odd, problem = bare[0], f"'0' has no suit; if it stands for a hidden card, {_NEEDS_ALL}"
        raise UnreadableError(odd.line, problem)


def require_whole_pack(cards: Reading, title_line: int | None) -> None:
    copies = 1 if cards[0].suit else OF_EACH_RANK
    places = defaultdict(list)
    for place, card in enumerate(cards):
        places[_name(card.rank, card.suit)].append(place)
    wanted = Counter(_name(card.rank, card.suit if cards[0].suit else None) for card in PACK)
    missing = list((wanted - Counter({name: len(at) for name, at in places.items()})).elements())
    surplus = min(((at[copies], name) for name, at in places.items() if at[copies:]), default=None)
    if surplus is None and not missing:
        return

    _require_no_stray_number(cards)
    _require_four_suits(cards)
    if surplus is not None:
        place, name = surplus
        where = ", ".join(
            f"card {at + 1} on line {cards[at].token.line}" for at in places[name][: copies + 1]
        )
        token = cards[place].token
        typed = (
            f" (typed {quote(token.text)})" if name != token.text and token.text[3:] == "" else ""
        )
        times = "twice" if copies == 1 else "five times"
        problem = f"{name}{typed} is repeated: it is in the deal {times} ({where})"
        if len(cards) != len(PACK):
            problem += f"; a deal ends its line at {len(PACK)} cards, and this has {len(cards)}"
        raise UnreadableError(token.line, f"{problem}; {_list(missing)}" if missing else problem)

    first, last = cards[0].token.line, cards[-1].token.line
    which = "the deal" if first == last else f"the deal that starts on line {first}"
    problem = f"{which} has {len(cards)} of its {len(PACK)} cards; {_list(missing)}"
    if title_line is not None:
        problem += f" (line {title_line} was read as a title)"
    raise UnreadableError(last, problem)


def two_readings(one: Reading, other: Reading) -> UnreadableError:
    place = next(i for i, card in enumerate(one) if card.rank != other[i].rank)
    rank, token = max(one[place].rank, other[place].rank), one[place].token
    return UnreadableError(
        token.line,
        f"card {place + 1}, '{rank}' in {quote(token.text)}, could be one card or two; "
        "put spaces between the cards, or write A, T, J, Q and K",
    )


def _require_no_stray_number(cards: Reading) -> None:
    """Among spaced ranks, `14` is more likely a wrong card than an ace and a four."""
    tokens = [card.token for card in cards]
    if sum(is_rank(token.text) for token in tokens) > len(tokens) / 2:
        for token in tokens:
            if re.fullmatch(r"\d{2,5}", token.text) and not is_rank(token.text):
                problem = f"{quote(token.text)} is not a card; ranks run from 1 to 13"
                raise UnreadableError(token.line, problem)


def _require_four_suits(cards: Reading) -> None:
    """Some programs write every card in one suit, since suits never matter to the game."""
    suits = sorted({card.suit for card in cards if card.suit})
    whole = Counter(card.rank for card in cards) == Counter(card.rank for card in PACK)
    if whole and 0 < len(suits) < len(SUIT_SYMBOLS):
        problem = f"the suits are the cause: every card is {' or '.join(suits)}"
        raise UnreadableError(
            cards[0].token.line, f"{problem}; use all four suits, or write the ranks alone"
        )


def _name(rank: int, suit: str | None) -> str:
    return str(Card(rank, suit)) if suit else rank_label(rank)


def _list(missing: Sequence[str]) -> str:
    more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
    return f"{', '.join(missing[:_MOST_NAMED])}{more} {'are' if missing[1:] else 'is'} missing"
