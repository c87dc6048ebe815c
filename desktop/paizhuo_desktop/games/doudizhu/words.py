"""Dou Dizhu in the player's language."""

from paizhuo.games.climbing.plays import Ladder, Play
from paizhuo.games.doudizhu.rules import Rules
from paizhuo_desktop.games.climbing.words import ClimbingWords
from paizhuo_desktop.language import numeral, translate
from paizhuo_desktop.table.words import OptionWords


def bid_name(points: int) -> str:
    if not points:
        return translate("doudizhu", "No bid")
    return translate("doudizhu", "Bid {points}").format(points=points)


class DoudizhuWords(ClimbingWords):
    def title(self) -> str:
        return translate("doudizhu", "Dou Dizhu")

    def tagline(self) -> str:
        return translate("doudizhu", "All against the landlord")

    def presets(self) -> dict[str, str]:
        return {
            "seven_star": translate("doudizhu", "Seven-star chains"),
            "classic": translate("doudizhu", "Classic"),
        }

    def preset_note(self) -> str:
        return translate("doudizhu", "Four players with two decks, or the classic three with one.")

    def headline_rule(self, rules: Rules) -> str:
        return self.options()["deal"].value(rules.deal)

    def bomb_name(self, ladder: Ladder, play: Play) -> str:
        if play.kind != "bomb" or not ladder.chains:
            return super().bomb_name(ladder, play)
        name = translate("doudizhu", "{stars}-star bomb")
        if play.links > 1:
            name = translate("doudizhu", "{stars}-star chain of {links}")
        return name.format(stars=numeral(play.width), links=numeral(play.links))

    def options(self) -> dict[str, OptionWords]:
        return {
            "deal": OptionWords(
                translate("doudizhu", "Deal"),
                translate("doudizhu", "A clumped deal keeps ranks together, for many large bombs."),
                {
                    "clumped": translate("doudizhu", "Clumped"),
                    "shuffled": translate("doudizhu", "Shuffled"),
                },
            )
        }

    def factors(self) -> dict[str, str]:
        return {
            "bid": translate("doudizhu", "Bid"),
            "bombs": translate("rules", "Bombs"),
            "spring": translate("doudizhu", "Spring"),
        }

    def reasons(self) -> dict[str, str]:
        return {
            "landlord_won": translate("doudizhu", "The landlord wins"),
            "peasants_won": translate("doudizhu", "The peasants win"),
        }

    def refusals(self) -> dict[str, str]:
        too_low = translate("doudizhu", "A bid must be higher than the last")
        return {**super().refusals(), "bid_too_low": too_low}

    def primer(self, rules: Rules) -> list[tuple[str, str]]:
        carried = translate("doudizhu", "Each triple may carry a pair.")
        bombs = translate(
            "doudizhu",
            "Four to eight of a rank are a bomb of that many stars, and equal bombs of "
            "neighbouring ranks are a chain. More cards win, then more stars, then the higher "
            "rank; the four jokers beat all. Each bomb or link adds its stars less 3 to the "
            "multiplier, and the jokers add 6.",
        )
        if rules.game == "classic":
            carried = translate(
                "doudizhu",
                "Each triple may carry a single or a pair; four alike, two singles or two pairs.",
            )
            bombs = translate(
                "doudizhu",
                "Four of a rank beat any plain play, and the two jokers beat all. Each bomb "
                "doubles the multiplier.",
            )
        plays = translate(
            "doudizhu",
            "From low to high: 3 to A, 2, small joker, big joker. Play a single, a pair or a "
            "triple; or five singles, three pairs or two triples in a row, or more, up to the ace.",
        )
        return [
            (
                translate("rules", "The aim"),
                translate(
                    "doudizhu",
                    "The highest bidder is the landlord, takes the kitty and leads against all "
                    "the others. Beat the play on the table with the same shape or a bomb, or "
                    "pass. The first player out wins for their side.",
                ),
            ),
            (translate("rules", "Plays"), f"{plays} {carried}"),
            (translate("rules", "Bombs"), bombs),
            (
                translate("rules", "The end"),
                translate(
                    "doudizhu",
                    "Each peasant pays or receives the bid times the multiplier. Spring doubles "
                    "it: no peasant played, or the landlord played only once.",
                ),
            ),
        ]
