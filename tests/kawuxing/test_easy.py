"""The easy bot errs like a beginner, and never absurdly."""

from collections import Counter
from random import Random

from paizhuo.bots import Turn
from paizhuo.bots.kawuxing.kernel.distance import gap_to_any
from paizhuo.bots.kawuxing.packed import ONE, pack
from paizhuo.core.moves import WIN
from tests.kawuxing.positions import position, shown_opponent
from tests.kawuxing.seeded import EASY, GAME, prompts


def choices(view):
    return Counter(str(EASY(Turn(GAME, view, Random(seed)))) for seed in range(60))


def test_takes_every_win_and_never_sets_its_hand_back():
    wins = 0
    for _, view in prompts(range(12)):
        action = EASY(Turn(GAME, view, Random(0)))
        assert GAME.check(view, action) is None
        if WIN in GAME.legal(view):
            wins += 1
            assert action == WIN
        elif action.kind == "discard" and not view.shown_waits() and not view.me.showing:
            tiles, melds = pack(view.me.tiles), pack(meld.tile for meld in view.me.melds)
            missing = gap_to_any(tiles - ONE[action.cards[0]], melds, 0)[0]
            assert missing == max(gap_to_any(tiles, melds, 0)[0], 1)
    assert wins


def test_sometimes_overlooks_a_shown_wait_to_stay_ready():
    view = position("789p789p123s56s55z", drawn="1p", right=shown_opponent("123456789s23p66z"))
    made = choices(view)
    assert 0 < made["discard 1p"] + made["show 1p"] < 20


def test_does_not_pung_away_a_ready_hand():
    assert set(choices(position("123456789p23s55z", offered="5z"))) == {"pass"}
