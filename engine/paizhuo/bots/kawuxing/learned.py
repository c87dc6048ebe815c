"""The shipped weights, read on first use."""

from functools import cache

from librt.vecs import vec

from paizhuo.bots.kawuxing import reading_weights as reading
from paizhuo.bots.kawuxing import worth_weights as worth


@cache
def worth_weights() -> vec[float]:
    return _parse(worth.THOUSANDTHS)


@cache
def reading_weights() -> vec[float]:
    return _parse(reading.THOUSANDTHS)


def _parse(thousandths: str) -> vec[float]:
    return vec[float]([int(number) / 1000 for number in thousandths.split()])
