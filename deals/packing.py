"""Writes a classic deal in 29 bytes, the fewest that can tell all 52! orders apart."""

import math

from engine import PACK, Deal

DEAL_BYTES = (math.factorial(len(PACK)).bit_length() + 7) // 8


def pack(deal: Deal) -> bytes:
    """Writes each card's index among those not yet dealt, as the digits of one mixed-
    radix number.
    """
    rest = list(PACK)
    number, weight = 0, 1
    for card in deal.cards:
        number += weight * rest.index(card)
        weight *= len(rest)
        rest.remove(card)
    return number.to_bytes(DEAL_BYTES, "big")


def unpack(record: bytes) -> Deal:
    rest = list(PACK)
    number = int.from_bytes(record, "big")
    cards = []
    while rest:
        number, index = divmod(number, len(rest))
        cards.append(rest.pop(index))
    return Deal(tuple(cards))
