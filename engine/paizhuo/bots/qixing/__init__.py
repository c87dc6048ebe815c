"""The Qixing bots."""

from paizhuo.bots.qixing.normal import normal_bot
from paizhuo.bots.turn import Bot

LEVELS: dict[str, Bot] = {"normal": normal_bot}
