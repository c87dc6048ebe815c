"""The `normal` bot: the shortest way to a ready hand."""

from paizhuo.bots.kawuxing.distance import SETS, gap_to_pairs, gap_to_sets
from paizhuo.bots.kawuxing.packed import ONE, pack
from paizhuo.bots.turn import Turn
from paizhuo.core.moves import PASS, Action
from paizhuo.games.kawuxing.legality import PUNG, WIN
from paizhuo.games.kawuxing.view import View


def normal_bot(turn: Turn[View]) -> Action:
    view, legal = turn.view, turn.legal
    if WIN in legal:
        return WIN
    if view.phase == "stake":
        return Action("stake", amount=1)
    hand, sets = pack(view.me.tiles), SETS - len(view.me.melds)
    unseen, barred = view.unseen(), view.shown_waits()

    def gap(tiles: int, sets: int) -> tuple[int, int]:
        gaps = [gap_to_sets(tiles, sets), *([gap_to_pairs(tiles)] if sets == SETS else [])]
        missing, useful, _ = min(gaps)
        return missing, -sum(unseen[tile] for tile, one in ONE.items() if useful & one)

    for action in legal:
        if action.kind == "kong" and action.cards[0] not in barred:
            return action
    if view.offer:
        after = gap(hand - 2 * ONE[view.offer.tile], sets - 1) if PUNG in legal else None
        return PUNG if after and after[0] < gap(hand, sets)[0] else PASS
    tiles = [action.cards[0] for action in legal if action.kind == "discard"]
    tile = min(tiles, key=lambda tile: (tile in barred, gap(hand - ONE[tile], sets)))
    show = Action("show", (tile,))
    live = -gap(hand - ONE[tile], sets)[1]
    return show if show in legal and live >= 4 else Action("discard", (tile,))
