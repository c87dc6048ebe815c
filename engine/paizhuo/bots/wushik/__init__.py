"""The 510K bots."""

from paizhuo.bots.turn import Bot
from paizhuo.bots.wushik.normal import normal_bot

LEVELS: dict[str, Bot] = {"normal": normal_bot}
