"""The judge's question whether a play is legal."""

from paizhuo.core.cards import PACK, check_copies, parse_cards
from paizhuo.core.errors import InputError, quote
from paizhuo.games.climbing.plays import Ladder, read_play
from paizhuo.games.climbing.turns import why_not_play


def judge_play(ladder: Ladder, play: str, over: str | None) -> dict[str, object]:
    cards, table_cards = parse_cards(play), parse_cards(over or "")
    if not cards:
        raise InputError("the play has no cards")
    for each in (cards, table_cards):
        check_copies(each, PACK * ladder.decks)
    table = read_play(ladder, table_cards)
    if table_cards and table is None:
        raise InputError(f"over is not a play under these rules: {quote(over)}")
    refusal = why_not_play(ladder, cards, table)
    return {"legal": False, "reason": refusal.message} if refusal else {"legal": True}
