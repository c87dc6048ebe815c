"""What a seat may do: bid, or take its turn as in any climbing game."""

from paizhuo.core.moves import NOT_ASKED, NOT_NOW, PASS, Action, Refusal
from paizhuo.games.climbing import turns
from paizhuo.games.doudizhu.rules import BIDS
from paizhuo.games.doudizhu.state import View

ALL_BIDS = tuple(Action("bid", amount=points) for points in BIDS)
BID_TOO_LOW = Refusal("bid_too_low", "a bid must be higher than the last")


def legal(view: View) -> list[Action]:
    if view.phase == "bid" and view.asked:
        return [*ALL_BIDS[view.bid :], PASS]
    return turns.legal(view)


def check(view: View, action: Action) -> Refusal | None:
    if view.phase != "bid":
        return turns.check(view, action)
    if not view.asked:
        return NOT_ASKED
    if action in legal(view):
        return None
    return BID_TOO_LOW if action in ALL_BIDS else NOT_NOW


def default(view: View) -> Action:
    return PASS if view.phase == "bid" else turns.default(view)
