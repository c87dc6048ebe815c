"""What self-play has taught each game's networks."""
