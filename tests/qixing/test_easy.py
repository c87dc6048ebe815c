from paizhuo.bots import bot_named
from paizhuo.core.cards import JOKERS
from paizhuo.core.moves import PASS, WIN, Action
from tests.qixing.positions import choice_of, prompts


def test_never_ignores_a_win_or_parts_with_a_joker():
    wins = jokers = 0
    for _, turn in (each for seed in range(5) for each in prompts(seed)):
        action = bot_named("qixing", "easy")(turn)
        assert action in turn.legal
        assert action == WIN or WIN not in turn.legal
        assert set(action.cards).isdisjoint(JOKERS)
        wins += action == WIN
        jokers += action != WIN and not set(turn.view.me.cards).isdisjoint(JOKERS)
    assert wins > 10 < jokers


def test_keeps_its_sets_and_drops_a_stray_card():
    assert choice_of("easy", "3h 3s 3c 4d 4s 9h 9c", drawn="Kd") == Action("discard", ("Kd",))


def test_grabs_a_cheap_win_that_normal_declines():
    hand = "7h 8h 9h 10h Jh SJ 5s"
    assert [choice_of(level, hand, offer="6c") for level in ("easy", "normal")] == [WIN, PASS]


def test_does_not_prize_an_eight():
    assert choice_of("easy", "2h 2s 3c 3d Qs Qh Kc", drawn="8d") == Action("discard", ("8d",))
