"""One hidden layer over a list of features, summed four units at a time in 15-bit lanes.

Half of the units add to the output and half take from it, so there are no output weights.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

UNITS: Final = 32
SCALE: Final = 64
"""A weight or an output of this much stands for 1."""
_WORDS: Final = 8
_ZERO: Final = 1 << 14 | 1 << 29 | 1 << 44 | 1 << 59
"""Added to every lane, so that its top bit says that it is not negative."""


@final
class Network:
    def __init__(self, weights: bytes) -> None:
        """`UNITS` bytes for each feature, with 128 for zero."""
        self._weights = vec[i64]([0] * (len(weights) // 4))
        self._shared = vec[i64]([_ZERO] * _WORDS)
        word: i64
        lane: i64
        for word in range(len(self._weights)):
            packed: i64 = 0
            for lane in range(i64(4)):
                packed += (i64(weights[4 * word + lane]) - 128) * (i64(1) << 15 * lane)
            self._weights[word] = packed

    def share(self, rows: vec[i64], end: i64) -> None:
        """These features count in every `output` from now on."""
        weights, shared = self._weights, self._shared
        word: i64
        at: i64
        for word in range(i64(_WORDS)):
            total: i64 = _ZERO
            for at in range(end):
                total += weights[rows[at] * _WORDS + word]
            shared[word] = total

    def output(self, rows: vec[i64], start: i64, end: i64) -> i64:
        weights, shared = self._weights, self._shared
        a, b, c, d = shared[0], shared[1], shared[2], shared[3]
        e, f, g, h = shared[4], shared[5], shared[6], shared[7]
        at: i64
        for at in range(start, end):
            row = rows[at] * _WORDS
            a += weights[row]
            b += weights[row + 1]
            c += weights[row + 2]
            d += weights[row + 3]
            e += weights[row + 4]
            f += weights[row + 5]
            g += weights[row + 6]
            h += weights[row + 7]
        good = _positive(a) + _positive(b) + _positive(c) + _positive(d)
        bad = _positive(e) + _positive(f) + _positive(g) + _positive(h)
        return _lanes_added(good) - _lanes_added(bad)


def _positive(lanes: i64) -> i64:
    signs = lanes & _ZERO
    return lanes & (signs - (signs >> 14))


def _lanes_added(lanes: i64) -> i64:
    return (lanes & 32767) + (lanes >> 15 & 32767) + (lanes >> 30 & 32767) + (lanes >> 45)
