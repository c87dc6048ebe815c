"""Where the cards of Qixing lie, and who may know them."""

from paizhuo.core.multiset import without
from paizhuo.games.qixing.rules import sort_cards
from tests.conformance.adapter import Adapter


class GameAdapter(Adapter):
    first_deal = (3, "Ad 3h Qh 9c SJ 6h 3h 6c 4d 7h 9s 9h Qd")
    golden_totals = (-72, -11, -95, 178)

    def cards(self, state):
        won = [win.card for win in state.wins if not win.shared]
        return [*state.stock, *won, *(c for p in state.players for c in p.cards + p.discards)]

    def reshuffle(self, state, seat, rng):
        # All hands are laid open at the end.
        if state.outcome:
            return state.but(stock=tuple(rng.sample(state.stock, len(state.stock))))
        if state.phase in ("deal", "exchange") or not state.rules.exchange:
            state = state.but(direction=rng.randint(1, 3))
        if state.phase in ("exchange", "claim"):
            state = state.but(
                asked=tuple(asked for asked in state.asked if asked == seat),
                claims=tuple(claim for claim in state.claims if claim[0] == seat),
            )
        return _other_cards(state, [other for other in range(4) if other != seat], rng)

    def reveals_nothing(self, state, seat, action):
        if action is not None:
            return action.kind != "win" or state.phase == "claim" or state.rules.blood_flow
        if state.phase == "deal":
            return seat is None
        if state.phase == "claim":
            unclaimed = all(answer.kind == "pass" for _, answer in state.claims)
            return unclaimed and seat != (state.turn + 1) % 4 and len(state.stock) > 0
        if state.phase == "draw":
            return seat != state.turn and len(state.stock) > 0
        return state.phase == "turn" and seat == state.turn


def _other_cards(state, rivals, rng):
    """The stock, and all but the bomb of each rival: what they hold, give, got and drew."""
    loose = {each: without(state.players[each].cards, state.players[each].bomb) for each in rivals}
    pool = [*state.stock, *(card for cards in loose.values() for card in cards)]
    rng.shuffle(pool)
    for rival in rivals:
        player, cards = state.players[rival], tuple(pool.pop() for _ in loose[rival])
        state = state.with_player(
            rival,
            cards=sort_cards(cards + player.bomb),
            giving=cards[: len(player.giving)],
            received=cards[: len(player.received)],
        )
        if state.drawn and state.turn == rival:
            state = state.but(drawn=cards[-1])
    return state.but(stock=tuple(pool))
