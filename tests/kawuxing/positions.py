"""Views of seat 0, written the way a player would tell them."""

from paizhuo.core.tiles import parse_tiles, sort_tiles
from paizhuo.games.kawuxing.hands import Meld, face_up_when_shown, waits
from paizhuo.games.kawuxing.rules import HAND_SIZE, Rules
from paizhuo.games.kawuxing.state import Offer, Showing
from paizhuo.games.kawuxing.view import PlayerView, View

STRANGER = PlayerView((), HAND_SIZE, (), (), None, None)


def player(hand, pungs="", shown=False, drawn=None):
    tiles = parse_tiles(hand)
    melds = tuple(Meld("pung", tile, 1) for tile in parse_tiles(pungs))
    showing = Showing(face_up_when_shown(tiles, melds), waits(tiles, melds)) if shown else None
    return PlayerView(sort_tiles((*tiles, drawn) if drawn else tiles), 0, melds, (), showing, None)


def shown_opponent(hand):
    showing = player(hand, shown=True).showing
    return PlayerView(showing.face_up, HAND_SIZE - len(showing.face_up), (), (), showing, None)


def discarder(tiles):
    return PlayerView((), HAND_SIZE, (), parse_tiles(tiles), None, None)


def position(
    hand, drawn=None, offered=None, pungs="", shown=False, right=STRANGER, wall=30, **rules
):
    """Seat 0 has drawn a tile, or is offered the discard of the seat on its left."""
    assert len(parse_tiles(hand)) + 3 * len(parse_tiles(pungs)) == HAND_SIZE
    return View(
        rules=Rules(**rules),
        seat=0,
        asked=True,
        phase="claim" if offered else "turn",
        dealer=0,
        turn=2 if offered else 0,
        wall=wall,
        chain=0,
        players=(player(hand, pungs, shown, drawn), right, discarder(offered or "")),
        drawn=drawn,
        declined=(),
        offer=Offer(2, offered, "discard") if offered else None,
        first_shown=0 if shown else 1 if right.showing else None,
        wins=(),
        horse=None,
    )
