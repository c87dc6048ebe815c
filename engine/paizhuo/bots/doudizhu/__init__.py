"""The Dou Dizhu bots."""

from paizhuo.bots.doudizhu.normal import normal_bot
from paizhuo.bots.turn import Bot

LEVELS: dict[str, Bot] = {"normal": normal_bot}
