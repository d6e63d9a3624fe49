import pytest

from engine import DRAW, Deal, Medal, Score
from engine.cards import RANKS
from tests.engine.rules import CAMPAIGN, DAILY, PRACTICE, RACE, STANDARD, ZEN
from tests.engine.tables import cards_of, row_deal, staircase

# Cleared from place 27 down, in chains of 3, 10, 5, 4 and 6, with 7 cards to spare.
CHAINS = ("234", "6789TJQKA2", "45678", "TJQK", "234567")
DRAWS = ("", "AA85", "9T53", "6789", "JQKA")  # The cards drawn before each.


def after_chain(length, spare):
    """A won position whose longest chain is `length`."""
    deal = row_deal(RANKS[1 : length + 1], "A", RANKS[:spare])
    position = deal.start()
    for place in range(length):
        position = position.after(place)
    return position


def test_the_worked_example():
    cards = cards_of("".join(CHAINS)[::-1] + "3" + "".join(DRAWS) + "249TJQK")
    position = Deal(cards).start()
    places = iter(range(27, -1, -1))
    for drawn, chain in zip(DRAWS, CHAINS, strict=True):
        for move in [DRAW] * len(drawn) + [next(places) for _ in chain]:
            position = position.after(move)
    assert position.chains == (3, 10, 5, 4, 6)
    assert Score.of(position) == Score(chains=10_700, longest_chain=5_000, deck=1_750, time=0)
    assert Score.of(position).total == 17_450
    assert Medal.of(position) is Medal.GOLD


@pytest.mark.parametrize(
    ("chain", "spare", "medal"),
    [(10, 6, Medal.GOLD), (9, 6, Medal.SILVER), (10, 5, Medal.SILVER), (3, 0, Medal.SILVER)],
)
def test_gold_takes_a_chain_of_ten_and_six_cards_to_spare(chain, spare, medal):
    assert Medal.of(after_chain(chain, spare)) is medal


def test_a_loss_keeps_the_chain_bonus_and_earns_bronze_for_two_peaks():
    position = staircase().start()
    for place in range(27, 1, -1):
        position = position.after(place)
    assert (position.peaks_cleared, Medal.of(position)) == (1, None)
    position = position.after(1)
    assert (position.peaks_cleared, Medal.of(position)) == (2, Medal.BRONZE)
    assert Score.of(position, seconds_left=30) == Score(37_800, 13_500, deck=0, time=0)


def test_extra_cards_earn_no_deck_bonus():
    position = row_deal("234", "A", "789").start()
    for _ in range(3):
        position = position.after(DRAW)
    position = position.with_extra_cards()
    for move in (DRAW, 0, 1, 2):
        position = position.after(move)
    assert (position.won, len(position.deck), position.spare_cards) == (True, 2, 0)
    assert Score.of(position).deck == 0


@pytest.mark.parametrize(
    ("mode", "prizes"),
    [
        (STANDARD, [10, 24, 50]),
        (DAILY, [10, 24, 50]),
        (CAMPAIGN, [10, 24, 50]),
        (RACE, [0, 24, 50]),
        (ZEN, [0, 0, 0]),
        (PRACTICE, [0, 0, 0]),
    ],
    ids=lambda value: getattr(value, "key", ""),
)
def test_prizes_for_bronze_silver_and_gold(mode, prizes):
    assert [mode.prize(medal) for medal in sorted(Medal)] == prizes
    assert mode.prize(None) == 0
    assert mode.turnout_prize == (20 if mode is DAILY else 0)
