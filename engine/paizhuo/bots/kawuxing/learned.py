"""The shipped weights, read on first use."""

from functools import cache

from librt.vecs import vec

from paizhuo.bots.kawuxing.reading_weights import THOUSANDTHS as _READING
from paizhuo.bots.kawuxing.worth_weights import THOUSANDTHS as _WORTH


@cache
def worth_weights() -> vec[float]:
    return _parse(_WORTH)


@cache
def reading_weights() -> vec[float]:
    return _parse(_READING)


def _parse(thousandths: str) -> vec[float]:
    return vec[float]([int(number) / 1000 for number in thousandths.split()])
