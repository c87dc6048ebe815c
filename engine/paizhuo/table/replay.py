"""Playing a record back through the rules."""

from paizhuo.core.errors import InputError, quote
from paizhuo.table.record import HandRecord, Record
from paizhuo.table.table import Table


def replay(record: Record) -> Table:
    """The table at the record's last decision. Raises `InputError` at the first disagreement."""
    table = Table(record.setup)
    for number, hand in enumerate(record.hands, 1):
        try:
            _replay_hand(table, hand)
        except InputError as error:
            raise InputError(f"hand {number}: {error}") from error
    return table


def _replay_hand(table: Table, hand: HandRecord) -> None:
    table.start_hand(hand.deal)
    table.run_to_prompt()
    for number, (seat, action) in enumerate(hand.moves, 1):
        if refusal := table.answer(seat, table.prompts.get(seat, 0), action):
            raise InputError(f"move {number}, {quote(f'{seat} {action}')}: {refusal.message}")
        table.run_to_prompt()
    scores = table.record.hands[-1].scores
    if hand.scores is not None and scores is None:
        raise InputError("it has scores, but its moves stop before the end")
    if hand.scores not in (None, scores):
        raise InputError(f"the scores are {scores}, not {quote(hand.scores)}")
