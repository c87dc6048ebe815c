"""The judge's question about a Qixing hand."""

from paizhuo.core.cards import check_copies, parse_cards
from paizhuo.core.errors import InputError, quote
from paizhuo.core.question import Question
from paizhuo.games.qixing.rules import DECK, HAND_SIZE, Rules
from paizhuo.games.qixing.scoring import appraise, win_refusal


class WinQuestion(Question[Rules]):
    hand: str
    card: str

    def answer(self, rules: Rules) -> dict[str, object]:
        hand, winning = parse_cards(self.hand), parse_cards(self.card)
        if len(hand) != HAND_SIZE:
            raise InputError(
                f"the hand needs {HAND_SIZE} cards, not counting the winning one, "
                f"but has {len(hand)}"
            )
        if len(winning) != 1:
            raise InputError(f"expected one card, not {quote(self.card)}")
        check_copies((*hand, *winning), DECK)
        if refusal := win_refusal(rules, hand, *winning):
            return {"win": False, "reason": refusal.message}
        found = appraise(rules, hand, *winning)
        assert found
        return {"win": True, "multiplier": found.value, "breakdown": found.factors}


QUESTIONS: dict[str, type[Question[Rules]]] = {"win": WinQuestion}
