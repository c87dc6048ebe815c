"""The clumped deal 不洗牌, which keeps equal ranks together."""

from random import Random

from paizhuo.core.chance import below, shuffled
from paizhuo.games.climbing.ranks import sort_cards
from paizhuo.games.doudizhu.rules import Variant

_PACKET_SIZES = range(3, 9)


def clumped(variant: Variant, rng: Random) -> list[str]:
    """Packets of the sorted deck, shuffled and cut, then dealt in blocks from a random seat."""
    rest, packets = sort_cards(variant.deck), []
    while rest:
        # No size may leave a remainder too small to be a packet.
        sizes = [n for n in _PACKET_SIZES if n == len(rest) or n + _PACKET_SIZES[0] <= len(rest)]
        size = sizes[below(len(sizes), rng)]
        packets.append(rest[:size])
        rest = rest[size:]
    cards = [card for packet in shuffled(packets, rng) for card in packet]
    cards = _cut(cards, below(len(cards), rng))
    dealt = variant.seats * variant.hand_size
    return _cut(cards[:dealt], below(variant.seats, rng) * variant.hand_size) + cards[dealt:]


def _cut(cards: list[str], at: int) -> list[str]:
    return cards[at:] + cards[:at]
