"""A game is its deal and its list of actions; all else comes from replaying them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from engine.actions import Act, Action, Assist
from engine.cards import Card
from engine.deal import Deal
from engine.errors import IllegalError, Refusal
from engine.position import DRAW, Move, Position
from engine.rules import STANDARD, Rules
from engine.scoring import Score

GOGGLES_CARDS = 3

_ASSISTS = {
    Act.HINT: Assist.HINT,
    Act.REWIND: Assist.REWIND,
    Act.GOGGLES: Assist.GOGGLES,
    Act.PITON: Assist.PITON,
    Act.EXTRA_CARDS: Assist.EXTRA_CARDS,
}


class Step(NamedTuple):
    """An action that changed the position and has not been undone."""

    before: Position
    action: Action
    known: int  # How many of the next deck cards the player had already seen.

    @property
    def move(self) -> Move | None:
        """A Piton or extra cards are no move, and give None."""
        if self.action.kind is Act.PLAY:
            return self.action.argument
        return DRAW if self.action.kind is Act.DRAW else None


class Game(NamedTuple):
    """An immutable game. Get one from `Game.new`, and the next from `act`."""

    deal: Deal
    rules: Rules
    position: Position
    actions: tuple[Action, ...] = ()
    steps: tuple[Step, ...] = ()
    assists: tuple[Assist, ...] = ()
    floor: int = 0  # The steps that Undo cannot take back.
    undos: int = 0
    seen_to: int = 0  # The deck is known to the player up to this many draws.
    goggles_to: int = 0
    hinted: bool = False  # A hint is showing.
    hinted_at: tuple[Position, ...] = ()

    @staticmethod
    def new(deal: Deal, rules: Rules = STANDARD, *, dealt_before: bool = False) -> Game:
        return Game(deal, rules, deal.start(), assists=(Assist.DEALT_BEFORE,) * dealt_before)

    def replay(self, actions: Iterable[Action]) -> Game:
        """Apply recorded actions at the prices that were paid for them."""
        game = self
        for action in actions:
            game = game._apply(action)
        return game

    def act(self, kind: Act, argument: int = 0, *, at: int = 0, free: bool = False) -> Game:
        """The game after one more action. Raises `IllegalError` if the rules refuse it."""
        if not self.rules.has(kind):
            raise IllegalError(Refusal.NOT_IN_MODE)
        if self.ended:
            raise IllegalError(Refusal.GAME_OVER)
        if self.started == (kind is Act.START):
            raise IllegalError(Refusal.ALREADY_STARTED if self.started else Refusal.NOT_STARTED)
        if self.timed_out(at):
            raise IllegalError(Refusal.TIME_UP)
        if kind is Act.PITON and self.position.fitting_places() == self.position.open_places():
            raise IllegalError(Refusal.ALREADY_WILD)
        return self._apply(Action(kind, at, argument, 0 if free else self.price(kind, argument)))

    def price(self, kind: Act, argument: int = 0) -> int:
        """What the player has been shown already is not charged for again."""
        if kind in (Act.UNDO, Act.REWIND):
            moves = argument if kind is Act.REWIND else 1
            return max(0, moves - self.free_undos_left) * self.rules.prices.get(Act.UNDO, 0)
        if kind is Act.HINT and self.position in self.hinted_at:
            return 0
        price = self.rules.prices.get(kind, 0)
        if kind is Act.GOGGLES:
            unseen = min(GOGGLES_CARDS, len(self.position.deck)) - self.known
            return price * max(0, unseen) // GOGGLES_CARDS
        return price

    @property
    def known(self) -> int:
        """Says how many of the next deck cards the player has seen."""
        return min(self.seen_to - self.position.drawn, len(self.position.deck))

    @property
    def deck_shown(self) -> bool:
        """Says whether it has told the player more of the deal than its table does."""
        return bool(self.seen_to or self.hinted_at)

    @property
    def free_undos_left(self) -> int:
        return max(0, self.rules.free_undos - self.undos)

    @property
    def started(self) -> bool:
        """False while a timed game waits, covered, for Start."""
        return self.rules.seconds is None or bool(self.actions)

    @property
    def ended(self) -> bool:
        """Says whether the cards have ended the game, with no choice left to the player."""
        return self.position.won or (self.rules.settles_when_stranded and self.position.stranded)

    @property
    def moved(self) -> bool:
        """Says whether a move was ever made, even one since undone."""
        return bool(self.steps or self.undos)

    @property
    def deadline(self) -> int | None:
        if self.rules.seconds is None or not self.actions:
            return None
        return self.actions[0].at + 1000 * self.rules.seconds

    def timed_out(self, at: int) -> bool:
        return self.deadline is not None and at > self.deadline

    def seconds_left(self, at: int) -> int | None:
        if self.rules.seconds is None or self.deadline is None:
            return self.rules.seconds
        return min(self.rules.seconds, max(0, self.deadline - at) // 1000)

    @property
    def score(self) -> Score:
        """Gives the final score, were the game to end here."""
        seconds_left = self.seconds_left(self.actions[-1].at) if self.actions else 0
        return Score.of(self.position, seconds_left or 0)

    @property
    def revealed(self) -> tuple[Card, ...]:
        """Gives the next deck cards, as far as the Goggles show them."""
        ahead = max(0, self.goggles_to - self.position.drawn)
        return self.position.deck[: min(ahead, GOGGLES_CARDS)]

    @property
    def comparable_with_par(self) -> bool:
        return all(step.move is not None for step in self.steps)

    def _apply(self, action: Action) -> Game:
        position = self.position
        match action.kind:
            case Act.PLAY if action.argument < 0:
                raise IllegalError(Refusal.NOT_OPEN)
            case Act.PLAY:
                game = self._advance(action, position.after(action.argument))
            case Act.DRAW:
                game = self._advance(action, position.after(DRAW))
            case Act.PITON:
                game = self._advance(action, position.with_piton())
            case Act.EXTRA_CARDS:
                game = self._advance(action, position.with_extra_cards())
            case Act.UNDO:
                game = self._take_back(1)
                if self.steps[-1].move == DRAW:
                    game = game._assisted_by(Assist.UNDONE_DRAW)
            case Act.REWIND:
                game = self._take_back(action.argument)
            case Act.HINT:
                if self.hinted:
                    raise IllegalError(Refusal.ALREADY_SHOWN)
                if position.stranded:
                    raise IllegalError(Refusal.DECK_EMPTY)
                game = self._replace(hinted=True, hinted_at=(*self.hinted_at, position))
            case Act.GOGGLES:
                game = self._look_ahead()
            case Act.START:
                game = self
        if action.kind in _ASSISTS:
            game = game._assisted_by(_ASSISTS[action.kind])
        return game._replace(actions=(*self.actions, action))

    def _advance(self, action: Action, position: Position) -> Game:
        steps = (*self.steps, Step(self.position, action, self.known))
        return self._replace(
            position=position,
            steps=steps,
            floor=len(steps) if action.price else self.floor,
            seen_to=max(self.seen_to, position.drawn),
            hinted=False,
        )

    def _take_back(self, count: int) -> Game:
        if not 0 < count <= len(self.steps) - self.floor:
            raise IllegalError(Refusal.NOTHING_TO_UNDO)
        undone = self.steps[-count:]
        if not self.rules.undoes_draws and any(step.move == DRAW for step in undone):
            raise IllegalError(Refusal.DRAW_IS_FINAL)
        return self._replace(
            position=undone[0].before,
            steps=self.steps[:-count],
            undos=self.undos + count,
            hinted=False,
        )

    def _look_ahead(self) -> Game:
        count = min(GOGGLES_CARDS, len(self.position.deck))
        if count == len(self.revealed):
            raise IllegalError(Refusal.ALREADY_SHOWN if count else Refusal.DECK_EMPTY)
        reach = self.position.drawn + count
        return self._replace(goggles_to=reach, seen_to=max(self.seen_to, reach))

    def _assisted_by(self, assist: Assist) -> Game:
        return self if assist in self.assists else self._replace(assists=(*self.assists, assist))
