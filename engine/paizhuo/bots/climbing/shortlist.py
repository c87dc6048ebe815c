"""The legal plays that deserve a look: every body, but only its cheapest wings."""

from collections import defaultdict
from heapq import nsmallest

from paizhuo.games.climbing.plays import SMALLEST_BOMB, Play
from paizhuo.games.climbing.ranks import RANK_OF, RANKS, count_ranks
from paizhuo.games.climbing.search import Cards, plays_in
from paizhuo.games.climbing.turns import ClimbingView

_WINGS_WHEN_LEADING = 3
_WINGS_WHEN_FOLLOWING = 8


def shortlist(view: ClimbingView) -> list[tuple[Play, Cards]]:
    counts = count_ranks(view.hand)
    choices: defaultdict[Play, list[Cards]] = defaultdict(list)
    for play, cards in plays_in(view.ladder, view.hand, view.to_beat):
        choices[play].append(cards)

    def cost(cards: Cards) -> int:
        """Low ranks are cheap; splitting a set is dear, and splitting a bomb dearer."""
        ranks = [RANK_OF[card] for card in cards]
        split = (rank for rank in set(ranks) if ranks.count(rank) < counts[rank])
        return sum(ranks) + len(RANKS) * sum(1 + (counts[r] >= SMALLEST_BOMB) for r in split)

    kept = _WINGS_WHEN_FOLLOWING if view.trick else _WINGS_WHEN_LEADING
    return [
        (play, cards)
        for play, ways in choices.items()
        for cards in (nsmallest(kept, ways, key=cost) if len(ways) > kept else ways)
    ]
