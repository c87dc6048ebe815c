"""Amounts, balances and places."""

import pytest

from paizhuo.core.ledger import Factor, amount_of, balances, capped, payment, places


def test_an_addition_passes_the_cap():
    value = capped((Factor("pure_suit", 4), Factor("hidden_four", 4)), 8)
    assert amount_of((*value, Factor("horse", 3, "plus"))) == 11


@pytest.mark.parametrize("cap", [8, None])
def test_a_cap_that_does_not_bite_is_not_listed(cap):
    factors = (Factor("big_dragons", 8),)
    assert capped(factors, cap) == factors


def test_the_table_can_pay_and_be_paid():
    five = (Factor("points", 5),)
    ledger = [payment(None, 0, "pile", five), payment(1, None, "left", five)]
    assert balances([*ledger, payment(1, 2, "win", five)], 3) == (5, -10, 5)


@pytest.mark.parametrize(
    ("totals", "expected"), [((3, -6, 3), (1, 3, 1)), ((-1, 2, -1), (2, 1, 2)), ((0, 0), (1, 1))]
)
def test_equal_totals_share_a_place(totals, expected):
    assert places(totals) == expected
