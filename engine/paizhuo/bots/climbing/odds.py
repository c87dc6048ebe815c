"""Card counting: how likely another seat is to hold an answer to a play."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from math import comb, prod

from paizhuo.games.climbing.plays import FIVE_TEN_KING, SMALLEST_BOMB, Play, beats
from paizhuo.games.climbing.ranks import ACE, BIG_JOKER, SMALL_JOKER
from paizhuo.games.climbing.turns import ClimbingView

_DOUBT_AFTER_PASS = 0.44
"""A seat that let a rival's play go by may still have been saving an answer."""
_KEPT_WHOLE = 0.39
"""Players keep a last play together: the least chance that two last cards are a pair."""
_SUITED_SHARE = 0.35
"""Of the hands with a 5-10-K, roughly those with a suited one."""
_LONGEST_LIKELY_CHAIN = 3
_MOST_STARS = 8


@lru_cache(maxsize=1 << 15)
def chance_of_at_least(wanted: int, copies: int, drawn: int, among: int) -> float:
    """That `drawn` cards out of `among` include `wanted` or more of some `copies`."""
    hits = range(wanted, min(copies, drawn) + 1)
    ways = sum(comb(copies, hit) * comb(among - copies, drawn - hit) for hit in hits)
    return ways / comb(among, drawn) if ways else 0.0


class Odds:
    """Estimates for one decision. `side` is the viewer's seat and its partners'."""

    def __init__(self, view: ClimbingView, side: Collection[int]) -> None:
        self._view = view
        self.unseen = view.unseen()
        self._total = sum(self.unseen)
        self._sets: dict[tuple[int, int], list[float]] = {}
        self._plain: dict[tuple[int, Play], float] = {}
        self._bombs: dict[tuple[int, Play | None], float] = {}
        self._let_by = _lowest_let_by(view, side)

    def holds(self, play: Play, seats: Iterable[int], bombing: float = 1.0) -> float:
        """That none of `seats` beats the play, if each spends a bomb with the chance `bombing`."""
        chance = 1.0
        for seat in seats:
            chance *= 1 - self.follows(seat, play)
            if bombing:
                chance *= 1 - bombing * self.bombs(seat, play)
        return chance

    def follows(self, seat: int, play: Play) -> float:
        """That the seat has a higher play of the same shape."""
        if play.is_bomb or self._view.cards_left[seat] < play.size:
            return 0.0
        if (seat, play) not in self._plain:
            let_by = self._let_by.get((seat, play.shape), BIG_JOKER) <= play.rank
            doubt = _DOUBT_AFTER_PASS if let_by else 1.0
            self._plain[seat, play] = doubt * self._higher_body(seat, play)
        return self._plain[seat, play]

    def bombs(self, seat: int, play: Play) -> float:
        """That the seat has a bomb that beats the play."""
        over = play if play.is_bomb else None
        if (seat, over) not in self._bombs:
            self._bombs[seat, over] = _any_of(self._bomb_chances(seat, over))
        return self._bombs[seat, over]

    def _higher_body(self, seat: int, play: Play) -> float:
        held = self._view.cards_left[seat]
        if play.size == 1:
            return self._any_from(seat, play.rank + 1)
        chances = self._run_chances(seat, play.width, play.links, play.rank + 1)
        if held == play.size and (anywhere := sum(self._run_chances(seat, *play.shape[:2], 0))):
            whole = max(anywhere, _KEPT_WHOLE / (held - 1))
            return min(1.0, whole * sum(chances) / anywhere)
        # A hand too small for two bodies holds one or another, so the chances add up.
        exclusive = held < 2 * play.width * play.links
        return min(1.0, sum(chances)) if exclusive else _any_of(chances)

    def _run_chances(self, seat: int, width: int, links: int, lowest: int) -> list[float]:
        """By first rank. Runs overlap, so each counts only where a longer one does not hold it."""
        sets = self._set_chances(seat, width)
        if links == 1:
            return sets[lowest:]
        return [
            prod(sets[low : low + links]) * (1 - sets[low - 1] if low > lowest else 1)
            for low in range(lowest, ACE - links + 2)
        ]

    def _set_chances(self, seat: int, width: int) -> list[float]:
        if (seat, width) not in self._sets:
            self._sets[seat, width] = self._sets_by_rank(seat, width)
        return self._sets[seat, width]

    # A game that knows more of where the cards lie overrides these three.

    def _sets_by_rank(self, seat: int, width: int) -> list[float]:
        held = self._view.cards_left[seat]
        return [chance_of_at_least(width, copies, held, self._total) for copies in self.unseen]

    def _any_from(self, seat: int, lowest: int) -> float:
        held = self._view.cards_left[seat]
        return chance_of_at_least(1, sum(self.unseen[lowest:]), held, self._total)

    def _all_jokers(self, seat: int) -> float:
        jokers, held = sum(self.unseen[SMALL_JOKER:]), self._view.cards_left[seat]
        return chance_of_at_least(2 * self._view.ladder.decks, jokers, held, self._total)

    def _bomb_chances(self, seat: int, over: Play | None) -> Iterable[float]:
        ladder, held = self._view.ladder, self._view.cards_left[seat]
        deepest = max(self.unseen)
        for stars, links, lows in _least_bombs_over(over, ladder.chains):
            if stars <= deepest and stars * links <= held:
                sets = self._set_chances(seat, stars)
                yield from [prod(sets[low : low + links]) for low in lows if sets[low]]
        yield self._all_jokers(seat)
        if ladder.five_ten_king != "off" and held >= len(FIVE_TEN_KING):
            chance = prod(self._set_chances(seat, 1)[rank] for rank in FIVE_TEN_KING)
            if over is None:
                yield chance
            elif over.kind == "mixed_510k":
                yield chance * _SUITED_SHARE


@lru_cache(maxsize=1 << 10)
def _least_bombs_over(over: Play | None, chains: bool) -> list[tuple[int, int, list[int]]]:
    """Stars, links, and the first ranks from which that many stars are the fewest that win."""
    lows: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for links in range(1, _LONGEST_LIKELY_CHAIN + 1 if chains else 2):
        for low in range(SMALL_JOKER if links == 1 else ACE - links + 2):
            for stars in range(SMALLEST_BOMB, _MOST_STARS + 1):
                if beats(Play("bomb", stars, links, low), over):
                    lows[stars, links].append(low)
                    break
    return [(stars, links, ranks) for (stars, links), ranks in lows.items()]


def _any_of(chances: Iterable[float]) -> float:
    return 1 - prod([1 - chance for chance in chances])


def _lowest_let_by(
    view: ClimbingView, side: Collection[int]
) -> dict[tuple[int, tuple[int, int, int]], int]:
    """By seat and shape, the lowest rank of a rival's plain play that the seat passed on."""
    lowest: dict[tuple[int, tuple[int, int, int]], int] = {}
    for trick in (*view.tricks, view.trick):
        for move in trick:
            if move.play:
                play, ours = move.play, move.seat in side
            elif not play.is_bomb and ours != (move.seat in side):
                key = move.seat, play.shape
                lowest[key] = min(play.rank, lowest.get(key, play.rank))
    return lowest
