import random

import pytest

from deals.reading import UnreadableError
from tests.deals.reading.typed import (
    CARDS,
    DECK,
    NUMBERS,
    PILE,
    RANKS,
    TABLE,
    as_peaks,
    read,
    refusal,
    respell,
)
from tests.deals.samples import EASY, OTHER

PEAKS = as_peaks(CARDS)
SPACED, RUN = " ".join(RANKS), "".join(RANKS)
ROWS = PEAKS.splitlines()

FAULTS = {
    "unreadable": (PEAKS.replace("9S", "9X"), 3, "'9X' is not a card"),
    "all spades": (" ".join(f"{rank}S" for rank in RANKS), 1, "the suits are the cause"),
    "unreadable summit": (PEAKS.replace("QD", "QX"), 1, "'QX' is not a card"),
    "unreadable before a label": (f"{TABLE} KX Stock: {DECK}", 1, "'KX' is not a card"),
    "a word for a card": (EASY.replace("8C", "eight"), 1, "'eight' is not a card"),
    "a word inside a deal": (f"{TABLE}\nand then\n{PILE} {DECK}", 2, "'and' is not a card"),
    "unreadable in a run": (RUN.replace("9", "X", 1), 1, "no card starts at 'XA2'"),
    "unreadable first in a run": (f"XX{RUN[2:]}\n{RUN}", 1, "'XXQJT"),
    "no such rank": (EASY.replace("KH", "14H"), 1, "'14H' is not a card"),
    "no such rank alone": (SPACED.replace("A", "14", 1), 1, "'14' is not a card"),
    "a suit left off": (PEAKS.replace("9S", "9"), 3, "'9' has no suit"),
    "a stray suit": (SPACED.replace("9", "9S", 1), 1, "'9S' has a suit"),
    "repeated": (
        PEAKS.replace("7C", "9S"),
        6,
        "9S is repeated: it is in the deal twice (card 14 on line 3, card 52 on line 6); "
        "7C is missing",
    ),
    "repeated, respelled": (EASY.replace("7C", "10♥"), 1, "TH (typed '10♥') is repeated"),
    "one too many": (f"{EASY} 2D", 1, "2D is repeated"),
    "one too many in peaks": (PEAKS.replace("7C", "7C 2D"), 6, "this has 53"),
    "two deals on a line": (f"{EASY} {OTHER}", 1, "this has 104"),
    "a fifth of a rank": (RUN.replace("9", "4", 1), 1, "4 is repeated: it is in the deal five"),
    "missing": (EASY.replace("9S", ""), 1, "51 of its 52 cards; 9S is missing"),
    "missing, then a deal": (f"{EASY.replace('9S', '')}\n{OTHER}", 1, "9S is missing"),
    "missing, then peaks": (PEAKS.replace("9S", "") + PEAKS, 6, "starts on line 1 has 51"),
    "a row missing": ("\n".join([*ROWS[1:], OTHER]), 5, "QD, 4C, 8C are missing"),
    "missing from a run": (RUN.replace("9", "", 1), 1, "9 is missing"),
    "missing from numbers": (respell(RUN.replace("9", "", 1), **NUMBERS), 1, "; 9 is missing"),
    "10 is not a missing ace": (RUN.replace("A", "", 1).replace("T", "10", 1), 1, "A is missing"),
    "nor when spaced": (respell(SPACED.replace("A", "", 1), **NUMBERS), 1, "A is missing"),
    "ace and two, or queen": (
        respell(RUN, A="1", Q="12"),
        1,
        "card 3, '12' in '841",
    ),
    "summits taken for a title": (PEAKS.replace("8C 4C", "eight four"), 6, "line 1 was read as"),
    "a card under the wrong label": (
        f"Table: {TABLE} {PILE}\nPile: 6S\nDeck: {DECK[3:]}",
        1,
        "29 cards on the table, 1 on the pile and 22 in the deck",
    ),
    "a card not yet seen": (PEAKS.replace("9S", "??"), 3, "all its cards known"),
    "zeros for hidden cards": ("0 " * 18 + " ".join(CARDS[18:]), 1, "all its cards known"),
    "words alone": (f"{EASY}\nsolve this please", 2, "'solve this please' is not cards"),
    "every rank a number": (respell(RUN, **NUMBERS), 1, "could be one card or two"),
    "words in the cards column": (f"cards,par\nsee below,1\n{EASY},2", 2, "'see' is not a card"),
    "an empty cell": (f"cards,par\n,1\n{EASY},2", 2, "the cards column is empty"),
    "a spreadsheet's error": (f"#REF!,{EASY[3:]}\n{EASY}", 1, "'#REF!' is not a card"),
    "a column with no heading": (f"{EASY}\t15", 1, "'15' has no suit"),
}


@pytest.mark.parametrize(("text", "line", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_names_its_line_and_card(text, line, words):
    message = refusal(text)
    assert message.startswith(f"line {line}: ")
    assert words in message


def test_blank_lines_and_comments_count_as_lines():
    assert refusal(f"# deals\r\n\r\n{EASY}\r\n\r\n{EASY} ?").startswith("line 5: '?'")


@pytest.mark.parametrize(
    "text",
    [EASY, PEAKS, f"Monday\nTable: {TABLE}\nPile: {PILE}\nStock: {DECK}", SPACED, RUN],
    ids=["line", "peaks", "labels", "spaced", "run"],
)
def test_a_slip_of_one_key_never_changes_a_deal_or_drops_it(text):
    rng = random.Random(2)
    meant = read(f"{text}\n{OTHER}")
    refused = 0
    for _ in range(400):
        at = rng.randrange(len(text))
        key = rng.choice(["", *"0123456789ATJQKSHDCxe ,:=.?é\n"])
        slipped = text[:at] + key + text[at + rng.randrange(2) :]
        try:
            assert read(f"{slipped}\n{OTHER}") == meant, slipped
        except UnreadableError:
            refused += 1
    assert refused > 100
