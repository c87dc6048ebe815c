"""The flow of a 510K hand."""

from paizhuo.core.game import Deal, Outcome, Step
from paizhuo.core.ledger import balances
from paizhuo.core.moves import Action, Event
from paizhuo.core.multiset import without
from paizhuo.games.climbing.ranks import sort_cards
from paizhuo.games.climbing.trick import cards_of, next_to_move, top_move
from paizhuo.games.climbing.turns import move_of
from paizhuo.games.wushik.rules import (
    HAND_SIZE,
    SEATS,
    SIDES,
    Rules,
    ladder_of,
    partner_of,
    points_in,
)
from paizhuo.games.wushik.settlement import is_over, settle, taking
from paizhuo.games.wushik.state import State


def start(rules: Rules, deal: Deal) -> Step[State]:
    """Seat 0 has the top 27 cards, seat 1 the next, and so on."""
    hands = tuple(sort_cards(deal.cards[s * HAND_SIZE : (s + 1) * HAND_SIZE]) for s in range(SEATS))
    state = State(rules=rules, phase="deal", turn=deal.first, hands=hands)
    return state, (Event("begin", deal.first),)


def perform(state: State, seat: int, action: Action) -> Step[State]:
    move, event = move_of(ladder_of(state.rules), seat, action)
    hands = tuple(without(h, move.cards) if s == seat else h for s, h in enumerate(state.hands))
    state, events = state.but(hands=hands, trick=(*state.trick, move)), [event]
    if not hands[seat]:
        state = state.but(out=(*state.out, seat))
        events.append(Event("out", seat))
    following = next_to_move(state.trick, [len(hand) for hand in hands], state.rules.binding_pass)
    if following is None or is_over(state.out):
        return state.but(phase="collect", asked=()), tuple(events)
    return _turn_of(state, following), tuple(events)


def advance(state: State) -> Step[State]:
    if state.phase == "deal":
        return _turn_of(state, state.turn), (Event("deal"),)
    return _collect(state) if state.phase == "collect" else _settle(state)


def _turn_of(state: State, seat: int) -> State:
    return state.but(phase="play", turn=seat, asked=(seat,))


def _collect(state: State) -> Step[State]:
    top, points = top_move(state.trick), points_in(cards_of(state.trick))
    assert top
    ledger = (*state.ledger, taking(top.seat, points)) if points else state.ledger
    state = state.but(trick=(), tricks=(*state.tricks, state.trick), ledger=ledger)
    taken = Event("trick", top.seat)
    if is_over(state.out):
        return state.but(phase="settle"), (taken,)
    if not state.hands[top.seat] and state.rules.partner_leads:
        return _turn_of(state, partner_of(top.seat)), (taken, Event("wind", partner_of(top.seat)))
    seats = ((top.seat + step) % SEATS for step in range(SEATS))
    return _turn_of(state, next(seat for seat in seats if state.hands[seat])), (taken,)


def _settle(state: State) -> Step[State]:
    ledger = (*state.ledger, *settle(state.rules, state.out, [*map(points_in, state.hands)]))
    net, first = balances(ledger, SEATS), state.out[0]
    winners = max(SIDES, key=lambda side: (sum(net[seat] for seat in side), first in side))
    return state.but(phase="over", ledger=ledger, outcome=Outcome(winners, first)), (Event("end"),)
