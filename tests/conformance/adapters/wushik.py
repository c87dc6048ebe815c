"""Where the cards of 510K lie, and who may know them."""

from paizhuo.core.cards import face_of
from paizhuo.core.multiset import contains
from paizhuo.games.climbing.ranks import sort_cards
from tests.conformance.adapter import Adapter


class GameAdapter(Adapter):
    first_deal = (1, "Ad 3h Qh 9c SJ 6h 3h 6c 4d 7h 9s 9h Qd")
    golden_totals = (285, 305, 285, 305)
    table_pays = True

    def cards(self, state):
        played = (move.cards for trick in (*state.tricks, state.trick) for move in trick)
        return [card for cards in (*state.hands, *played) for card in cards]

    def reshuffle(self, state, seat, rng):
        # All hands are laid open at the end, and nobody has seen a card before the deal.
        if state.outcome:
            return state
        hidden = [other for other in range(4) if other != seat or state.phase == "deal"]
        pool = [card for other in hidden for card in state.hands[other]]
        rng.shuffle(pool)
        hands = list(state.hands)
        for other in hidden:
            hands[other] = sort_cards([pool.pop() for _ in hands[other]])
        return state.but(hands=tuple(hands))

    def reveals_nothing(self, state, seat, action):
        return seat is None if state.phase == "deal" else state.phase != "settle"

    def essence(self, state, seat, action):
        """Among the cards that are held, suits matter only to a suited 5-10-K."""
        if action.kind != "play" or not contains(state.hands[seat], action.cards):
            return action
        faces, suits = sorted(map(face_of, action.cards)), {card[-1] for card in action.cards}
        suited = faces == ["10", "5", "K"] and len(suits) == 1
        return (*faces, *suits) if suited else tuple(faces)
