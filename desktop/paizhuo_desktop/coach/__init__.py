"""The expert at the player's elbow: hints during a hand, and a review after it."""
