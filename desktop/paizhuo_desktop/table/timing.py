"""Every duration, in milliseconds at normal speed."""

from paizhuo.store.settings import Speed

SPEED_FACTORS: dict[Speed, float] = {
    "slow": 1.6,
    "normal": 1,
    "fast": 0.55,
    "fastest": 0.15,
    "instant": 0,
}

# Scaled by the speed setting.
FLIGHT = 260
LIFT = 90
FADE = 160
DEAL = 1100
"""From the first dealt piece leaving to the last."""
GLANCE = 200
BRISK = 140
"""For a seat that has no decision to make."""
THINKING = 520
"""A bot's pause before it plays. It follows the event, never the bot's real work."""
AFTER_PLAY = 480
CALL = 900
BLAST = 700
HAND_END = 1700

# Not scaled: these are as long as a person needs.
SHORTEST_BANNER = 500
NOTE = 3200
GUARD = 400
"""A button that has just appeared ignores input for as long as a double click can take."""
WARM_UP = 400
"""From the start until the first table is prepared."""
FRAME = 16
CHORES = 3
"""Of a frame, for rendering new pictures."""
