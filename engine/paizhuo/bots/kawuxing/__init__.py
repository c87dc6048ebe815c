"""The Kawuxing bots."""

from paizhuo.bots.kawuxing.normal import normal_bot
from paizhuo.bots.turn import Bot

LEVELS: dict[str, Bot] = {"normal": normal_bot}
