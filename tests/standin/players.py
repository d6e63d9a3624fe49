"""Simulated players. Like real ones, they know only what the message shows."""

import asyncio
import random
import re
from typing import NamedTuple

from bot.play.core.loading import SECOND_TAP_MILLISECONDS
from tests.standin.world import GREEN, Person

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
MOVES = ("start", "play", "draw", "undo", "hint", "goggles")
MODES = ("threepeaks", "daily", "race", "zen", "campaign")
_RANK = "(10|[2-9AJQK])"


class Receipt(NamedTuple):
    """A move that the bot has told its player of, and so must never lose."""

    game: int
    revision: int
    verb: str
    argument: str
    interaction: int | None  # None if an unanswered press may have made the move first.


def parts(button):
    verb, subject, revision, argument = button["custom_id"].split(":", 3)
    return verb, int(subject, 16), int(revision), argument


def with_verb(message, verb):
    return [button for button in message.buttons if parts(button)[0] == verb]


def game_shown(message):
    """The game's id and revision, or None if the message is no board."""
    verbs = (*MOVES, "end", "finish", "deal", "review")
    return next((parts(b)[1:3] for b in message.buttons if parts(b)[0] in verbs), None)


def fitting_cards(message):
    pile = re.search(f"Pile {_RANK}", message.alt_text) or re.search(
        rf"Pile \*\*{_RANK}", message.text
    )
    cards = with_verb(message, "play")
    if not pile:  # A Piton, or no table.
        return cards
    ranks = [RANKS.index(re.match(_RANK, card["label"])[1]) for card in cards]
    gaps = [(rank - RANKS.index(pile[1])) % len(RANKS) for rank in ranks]
    return [card for card, gap in zip(cards, gaps, strict=True) if gap in (1, len(RANKS) - 1)]


def said_busy(interaction):
    return interaction.answered and "busy" in interaction.message.content


class Player:
    """Plays one command's games for ever. `hints` and `reviews` are how often they ask for one."""

    def __init__(self, discord, person, command="threepeaks", *, hints=0.0, reviews=0.0, seed=0):
        self.discord = discord
        self.person = person
        self.command = command
        self.board = None
        self.receipts = []
        self._hints = hints
        self._reviews = reviews
        self._random = random.Random(seed)
        self._unsure = False

    @property
    def revision(self):
        return game_shown(self.board)[1]

    @property
    def finished(self):
        return bool(self.board and with_verb(self.board, "review"))

    async def open(self, **options):
        interaction = await self.discord.command(self.person, self.command, **options)
        if interaction.answered and interaction.message.buttons:
            self.board = interaction.message
        return interaction

    async def step(self, **how):
        """The next command or press."""
        if self.board is None or self.board.deleted:
            return await self.open(**how)
        button = self.choose()
        if parts(button)[0] == "deal" and "only just ended" in self.board.text:
            await asyncio.sleep(SECOND_TAP_MILLISECONDS / 1000)
        return await self.press(button, **how)

    async def play_to_the_end(self, **how):
        while not self.finished:
            assert (await self.step(**how)).answered

    async def press(self, button, **how):
        verb, game, revision, argument = parts(button)
        unsure, self._unsure = self._unsure, True
        interaction = await self.discord.press(self.person, self.board, button, **how)
        if interaction.message is self.board:
            shown = game_shown(self.board)
            timed_out = "Time's up" in self.board.text
            if verb in MOVES and shown == (game, revision + 1) and not timed_out:
                made_by = None if unsure else interaction.id
                self.receipts.append(Receipt(game, revision, verb, argument, made_by))
            # A press that was only acknowledged may yet make its move.
            self._unsure = shown == (game, revision) and (unsure or verb in MOVES)
        elif verb == "stage" and interaction.answered and game_shown(interaction.message):
            self.board = interaction.message
        return interaction

    def choose(self):
        board, chance = self.board, self._random.random()
        if self.finished:
            return with_verb(board, "review" if chance < self._reviews else "deal")[0]
        if hinted := [button for button in board.buttons if button["style"] == GREEN]:
            return hinted[0]
        for label in ("Start", "Yes", "Buy it", "See result"):
            if button := board.button(label):
                return button
        if chance < self._hints / 10 and "Goggles" in str(board.components):
            game, revision = game_shown(board)  # So that coins are spent too.
            return {"custom_id": f"goggles:{game:x}:{revision}:yes"}
        if chance < self._hints and (button := board.button("Hint")):
            return button
        if cards := fitting_cards(board):
            return self._random.choice(cards)
        return board.button("Draw") or (with_verb(board, "stage") or with_verb(board, "deal"))[0]


async def crowd(discord, size, *, per_server=10):
    """Players in every mode, half of them classic, who now and then take a hint or a review."""
    commands = MODES + ("threepeaks",) * 3
    channels = [await discord.add_server() for _ in range(0, size, per_server)]
    return [
        Player(
            discord,
            Person(f"Climber {number}", channels[number // per_server]),
            commands[number % len(commands)],
            hints=0.08,
            reviews=0.3,
            seed=number,
        )
        for number in range(size)
    ]
