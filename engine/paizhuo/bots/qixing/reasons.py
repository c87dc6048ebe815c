"""What the coach may say for a Qixing move. Amounts are what one payer pays."""

CODES: dict[str, str] = {
    "wins": "wins ×{0} now",
    "freezes": "then waits on {0} ranks, {1} cards",
    "bombs": "collects {0} at once",
    "waits": "waits on {0} ranks, {1} cards, up to ×{2}",
    "builds": "{0} short of a wait worth ×{1}",
    "declines": "passes up ×{0} and stays free",
    "keeps_treasure": "keeps its 8s: {0}",
    "gives_treasure": "gives up an 8",
    "gives_joker": "gives up a joker",
    "risky": "about {0}% to feed a frozen hand",
    "safe": "unlikely to feed a frozen hand",
    "no_hope": "no win is in sight",
}
