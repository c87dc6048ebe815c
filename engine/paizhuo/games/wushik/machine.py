"""The flow of a 510K hand."""

from paizhuo.core.game import Deal, Outcome, Step
from paizhuo.core.ledger import balances
from paizhuo.core.moves import Action, Event
from paizhuo.games.climbing.state import dealt_in_blocks
from paizhuo.games.climbing.trick import cards_of, next_to_move, top_move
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
    hands = dealt_in_blocks(deal.cards, SEATS, HAND_SIZE)
    state = State(rules=rules, phase="deal", turn=deal.first, hands=hands)
    return state, (Event("begin", deal.first),)


def perform(state: State, seat: int, action: Action) -> Step[State]:
    state, events = state.after(ladder_of(state.rules), seat, action)
    if not state.hands[seat]:
        state, events = state.but(out=(*state.out, seat)), (*events, Event("out", seat))
    following = next_to_move(state.trick, state.hands, state.rules.binding_pass)
    if following is None or is_over(state.out):
        return state.but(phase="collect", asked=()), events
    return _turn_of(state, following), events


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
    state = state.cleared().but(ledger=ledger)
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
