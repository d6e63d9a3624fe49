"""After any fault: every answered move is there, every game replays, and the coins add up."""

from collections import Counter
from types import SimpleNamespace

from bot import features
from bot.chat.board.controls import VERBS
from bot.play.core.loading import SavedGame
from bot.play.core.view import Verb
from bot.play.shared.players import STARTING_COINS
from bot.store import rows as stored_rows
from bot.store.address import Address
from bot.store.core.games import GameRow, Stored
from tests.databases import query as query
from tests.databases import reading
from tests.standin.world import DISCORD_EPOCH_MS


def audit(database, players=()):
    """Raises if anything is wrong. Returns the games by id."""
    with reading(database) as read:  # One moment of it, since a timer may be settling games.
        if isinstance(database, Address):
            read("BEGIN ISOLATION LEVEL REPEATABLE READ")
        else:
            read("BEGIN")
            damage = read("PRAGMA integrity_check") + read("PRAGMA foreign_key_check")
            assert damage == [("ok",)], damage
        return _audit(read, players)


def _audit(read, players):
    rows = [
        stored_rows.read(GameRow, r) for r in read(f"SELECT {','.join(GameRow._fields)} FROM games")
    ]
    services = SimpleNamespace(modes=features.MODES)
    games = {row.id: SavedGame.of(services, Stored(row, None, None)).game for row in rows}

    for player in players:
        for receipt in player.receipts:
            actions = games[receipt.game].actions if receipt.game in games else ()
            assert receipt.revision < len(actions), f"lost: {receipt}"
            action = actions[receipt.revision]
            if receipt.interaction:
                assert VERBS[Verb[action.kind.name]] == receipt.verb, receipt
                assert action.at == (receipt.interaction >> 22) + DISCORD_EPOCH_MS, receipt
                assert receipt.verb != "play" or str(action.argument) == receipt.argument, receipt

    results = {r[0]: r[1:] for r in read("SELECT game, score, prize + bonus FROM results")}
    gained = Counter()
    for row in rows:
        game = games[row.id]
        assert row.open == (row.id not in results), f"game {row.id} is half settled"
        assert not (row.open and game.ended), f"game {row.id} has ended and is not settled"
        score, paid = results.get(row.id, (game.score.total, 0))
        assert score == game.score.total, f"game {row.id} replays to another score"
        gained[row.player] += paid - sum(action.price for action in game.actions)

    ledger = dict(read("SELECT player, sum(amount) FROM ledger GROUP BY player"))
    for player, coins in read("SELECT id, coins FROM players"):
        assert coins == ledger[player] == STARTING_COINS + gained[player], f"{player}'s coins"
    return games
