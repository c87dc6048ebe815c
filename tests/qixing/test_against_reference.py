"""`appraise` and `waits` against brute force."""

from random import Random

import pytest

from paizhuo.core.cards import PACK
from paizhuo.games.qixing.scoring import appraise, waits
from tests.qixing import reference
from tests.qixing.hands import any_rules, eight_cards

# Brute force grows steeply with the jokers, so the number of hands falls.
HANDS_BY_JOKERS = {0: 300, 1: 200, 2: 80, 3: 25, 4: 6, 5: 2, 6: 1}


@pytest.mark.parametrize(("jokers", "hands"), HANDS_BY_JOKERS.items())
def test_values_agree(jokers, hands):
    rng, wins = Random(jokers), 0
    for _ in range(hands):
        cards = eight_cards(rng, jokers)
        for index, card in enumerate(cards):
            rules, hand = any_rules(rng), cards[:index] + cards[index + 1 :]
            found = appraise(rules, hand, card)
            assert (found and found.value) == reference.value(rules, hand, card), (hand, card)
            wins += bool(found)
    assert wins > hands * 2


@pytest.mark.parametrize(("jokers", "hands"), [(0, 40), (1, 20), (2, 6), (3, 2)])
def test_waits_agree(jokers, hands):
    rng = Random(jokers)
    for _ in range(hands):
        rules, hand = any_rules(rng), eight_cards(rng, jokers)[:7]
        values = {card: reference.value(rules, hand, card) for card in PACK}
        assert waits(rules, hand) == {card: value for card, value in values.items() if value}, hand
