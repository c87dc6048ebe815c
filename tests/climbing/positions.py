"""A told position made whole, for bots that count the cards."""

from collections import Counter

from msgspec import structs

from paizhuo.core.cards import PACK
from paizhuo.core.chance import shuffled, stream
from paizhuo.games.climbing.plays import read_play
from paizhuo.games.climbing.ranks import RANK_OF, sort_cards
from paizhuo.games.climbing.trick import Move, cards_of
from tests.climbing.playing import decide

PASTS = 9


def with_a_past(view, seed):
    """An earlier trick takes every card, drawn by lot, that the other hands have no room for."""
    rest = list(PACK * view.ladder.decks)
    for card in (*view.hand, *cards_of(view.trick)):
        alike = (other for other in rest if RANK_OF[other] == RANK_OF[card])
        rest.remove(card if card in rest else next(alike))
    gone = sort_cards(shuffled(rest, stream(seed, "past"))[sum(view.cards_left[1:]) :])
    holders = [seat for seat, size in enumerate(view.cards_left) if size]
    plays = [
        Move(holders[(at - len(gone) + 1) % len(holders)], (card,), read_play(view.ladder, (card,)))
        for at, card in enumerate(gone)
    ]
    return structs.replace(view, tricks=((*plays, *map(Move, holders[1:])),))


def usual_choice(view):
    """What `normal` does most often, however the unseen cards fell."""
    choices = Counter(decide("normal", with_a_past(view, seed)) for seed in range(PASTS))
    return choices.most_common(1)[0][0]
