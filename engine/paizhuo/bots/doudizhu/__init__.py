"""The Dou Dizhu bots."""

from paizhuo.bots.turn import Bot

LEVELS: dict[str, Bot] = {}
