"""A real table, driven by moves written the way a player would tell them."""

from paizhuo import Action, Table


class BaseScenario:
    """Each game's `Scenario` adds how its deals are written and what its hands are asked."""

    def __init__(self, setup):
        self.table = Table(setup, seed=0)
        self.sent = {watcher: [] for watcher in (*range(self.table.seats), None)}
        for watcher, updates in self.sent.items():
            self.table.watch(watcher, updates.append)

    def start(self, deal):
        self.table.start_hand(deal)
        self.table.run_to_prompt()
        return self

    def play(self, script):
        """Moves as in `0 discard 5p, 1 pung`; each must be accepted."""
        for move in script.split(","):
            refusal = self.refusal(move)
            assert refusal is None, f"{move.strip()}: {refusal}"
        return self

    def refusal(self, move):
        """Try a move: the code of its refusal, or None once it is made."""
        seat, action = move.split(maxsplit=1)
        prompt = self.table.prompts.get(int(seat), 0)
        refusal = self.table.answer(int(seat), prompt, Action.parse(action))
        self.table.run_to_prompt()
        return refusal and refusal.code

    def play_default(self):
        """The first asked seat makes the harmless reply."""
        seat = self.asked[0]
        return self.play(f"{seat} {self.table.game.default(self.view(seat))}")

    def view(self, seat=None):
        return self.table.view(seat)

    def can(self, seat):
        return {str(action) for action in self.table.game.legal(self.view(seat))}

    def paid(self, reason=""):
        """Each (payer, payee, amount) whose reason starts so."""
        ledger = self.table.state.ledger
        return [(p.payer, p.payee, p.amount) for p in ledger if p.reason.startswith(reason)]

    @property
    def asked(self):
        return sorted(self.table.prompts)

    @property
    def scores(self):
        """Of the hand, which must be over."""
        assert not self.table.in_hand, f"seats {self.asked} are still asked"
        return self.table.record.hands[-1].scores
