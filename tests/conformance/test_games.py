"""What every registered game must do."""

from collections import Counter
from functools import partial
from itertools import islice
from random import Random

import msgspec
import pytest

from paizhuo import Action, Setup, Table, Turn, read_record, replay, write_record
from paizhuo.bots import levels
from paizhuo.games import GAMES
from tests.conformance.adapter import adapter_for
from tests.conformance.leaks import leak, reshuffled
from tests.conformance.matches import EFFORT, MATCHES, goldens, matches, positions, records, walk

NONSENSE = [Action(""), Action("juggle"), Action("discard", ("0x",)), Action("pass", amount=-1)]

pytestmark = pytest.mark.parametrize("game", GAMES)


def prompts(game):
    return ((table, seat) for table in positions(game) for seat in table.prompts)


def probes(game):
    """Actions that were legal somewhere, in a fixed order."""
    hands = (hand for record in records(game) for hand in record.hands)
    return list(dict.fromkeys(action for hand in hands for _, action in hand.moves))


def snapshot(table):
    updates = [table.update_for(seat) for seat in (*range(table.seats), None)]
    return table.state, dict(table.prompts), msgspec.json.encode((table.record, updates))


def test_every_hand_ends_and_hands_are_won(game):
    ends = [table for table in matches(game) if not table.in_hand and not table.prompts]
    assert len(ends) == MATCHES
    assert all(hand.scores is not None for table in ends for hand in table.record.hands)
    assert sum(bool(table.state.outcome.winners) for table in ends) >= MATCHES // 3


def test_cards_are_conserved(game):
    adapter = adapter_for(game)
    for table in positions(game):
        assert sorted(adapter.cards(table.state)) == sorted(table.game.deck(table.rules))


def test_exactly_the_prompted_seats_have_a_legal_action_and_their_default_is_one(game):
    for table in positions(game):
        for seat in (*range(table.seats), None):
            view = table.view(seat)
            assert bool(table.game.legal(view)) == (seat in table.prompts)
            if seat in table.prompts:
                assert table.game.check(view, table.game.default(view)) is None


def test_check_agrees_with_legal(game):
    rng, known, adapter = Random(0), probes(game), adapter_for(game)
    for table, seat in prompts(game):
        view, essence = table.view(seat), partial(adapter.essence, table.state, seat)
        legal = table.game.legal(view)
        assert len(set(legal)) == len(legal)
        allowed = set(map(essence, legal))
        tried = [*rng.choices(legal, k=5), *rng.choices(known, k=15), table.game.default(view)]
        for action in tried:
            assert (table.game.check(view, action) is None) == (essence(action) in allowed), action


def test_an_illegal_stale_or_out_of_turn_action_is_refused_and_changes_nothing(game):
    rng, known = Random(0), probes(game)
    for table, seat in islice(prompts(game), 0, None, 3):
        before, prompt, view = snapshot(table), table.prompts[seat], table.view(seat)
        legal = rng.choice(table.game.legal(view))
        illegal = [action for action in rng.choices(known, k=5) if table.game.check(view, action)]
        for action in (*illegal, *NONSENSE):
            assert table.answer(seat, prompt, action).message
        for other_prompt in (prompt - 1, prompt + 1):
            assert table.answer(seat, other_prompt, legal).code == "stale"
        for other_seat in set(range(-1, table.seats + 1)) - set(table.prompts):
            assert table.answer(other_seat, prompt, legal).code == "not_asked"
        assert snapshot(table) == before


def test_a_prompt_number_is_never_used_twice(game):
    for record in records(game):
        answered = []
        for table in walk(record):
            if table.prompts:
                made = len(table.record.hands[-1].moves)
                seat, _ = record.hands[len(table.record.hands) - 1].moves[made]
                answered.append((seat, table.prompts[seat]))
        assert len(set(answered)) == len(answered) > 0


def test_the_ledger_balances_and_each_amount_follows_from_its_factors(game):
    table_pays = adapter_for(game).table_pays
    for table in (table for table in positions(game) if not table.in_hand):
        net = Counter()
        for entry in table.state.ledger:
            amount = 1
            for factor in entry.factors:
                steps = {"times": amount * factor.value, "plus": amount + factor.value}
                amount = (steps | {"becomes": factor.value})[factor.op]
            assert entry.factors
            assert entry.amount == amount >= 0
            assert entry.payer != entry.payee
            net[entry.payer] -= amount
            net[entry.payee] += amount
        assert set(net) <= {*range(table.seats), *[None] * table_pays}
        by_hand = [hand.scores for hand in table.record.hands]
        for side in table.game.sides(table.rules):
            assert {by_hand[-1][seat] for seat in side} == {sum(net[seat] for seat in side)}
        assert table.totals == tuple(map(sum, zip(*by_hand, strict=True)))


def test_a_written_record_replays_to_the_same_state(game):
    for table in matches(game):
        record = read_record(write_record(table.record))
        assert record == table.record
        assert snapshot(replay(record)) == snapshot(table)


def test_a_record_written_in_mid_hand_replays_to_the_same_state(game):
    for table, _ in islice(prompts(game), 0, None, 50):
        assert snapshot(replay(read_record(write_record(table.record)))) == snapshot(table)


def test_reshuffling_what_a_watcher_cannot_see_changes_nothing_it_is_sent(game):
    rng, adapter = Random(0), adapter_for(game)
    for table in positions(game):
        seat = rng.choice([*range(table.seats), None, *table.prompts])
        assert leak(table, adapter, seat, rng) is None, (seat, table.state)


def test_reshuffling_what_a_bot_cannot_see_changes_no_choice(game):
    rng, adapter = Random(0), adapter_for(game)
    for table, seat in islice(prompts(game), 0, None, 20):
        twin = reshuffled(table, adapter, seat, rng)
        for level, bot in levels(game).items():
            here, there = (
                bot(Turn(t.game, t.view(seat), Random(1), EFFORT)) for t in (table, twin)
            )
            assert here == there, level


def test_the_golden_records_still_replay(game):
    adapter = adapter_for(game)
    tables = {name: replay(record) for name, record in goldens(game).items()}
    assert all(table.match_over for table in tables.values())
    totals = {name: table.totals for name, table in tables.items()}
    assert totals == {game: adapter.golden_totals, **dict(adapter.further_goldens)}


def test_the_shuffle_is_pinned(game):
    table = Table(Setup.of(game), seed=1)
    table.start_hand()
    deal = table.record.hands[0].deal
    first, top = adapter_for(game).first_deal
    assert (deal.first, " ".join(deal.cards[:13])) == (first, top)
