"""Helps tests to find a puzzle's answer, to pick the puzzle, and to lose a game that holds one."""

from bot.play.puzzles import choosing
from deals import Level, numbered_deal
from deals.puzzles import lines, lists, packing
from solver.wins import winning_moves


def turns_of(start):
    """`start` is a position, or one as it is stored."""
    position = packing.unpack(bytes.fromhex(start)) if isinstance(start, str) else start
    return lines.solve(position, winning_moves)


def with_choices(count):
    """Gives the number of the first puzzle that has so many."""
    numbered = enumerate(lists.listed_puzzles(), 1)
    return next(number for number, each in numbered if len(turns_of(each.start)) == count)


def serve(monkeypatch, number):
    """Has everyone's first puzzle be that one."""
    choose = choosing.choose

    async def first_that_one(session, player, theme):
        had = await session.value("SELECT 1 FROM player_puzzles WHERE player = ?", player)
        return await choose(session, player, theme) if had else number

    monkeypatch.setattr(choosing, "choose", first_that_one)


def thrown_away(position):
    """Returns moves that get stuck after a wrong move in a puzzle, or None if it finds none."""
    moves = []
    while winning := winning_moves(position):
        turns = lines.is_small(position) and turns_of(position._replace(chain=0))
        moves.append(turns[0].wrong_moves[0] if turns else winning[-1])
        position = position.after(moves[-1])
    while position.legal_moves():
        moves.append(position.legal_moves()[0])
        position = position.after(moves[-1])
    return None if position.won else moves


def lost_deal():
    """Gives the number of an Easy deal, and moves that lose it in a puzzle."""
    tries = ((n, thrown_away(numbered_deal(Level.EASY, n).start())) for n in range(1, 50))
    return next((number, moves) for number, moves in tries if moves)
