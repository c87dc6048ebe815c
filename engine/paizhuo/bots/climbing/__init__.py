"""What the bots of the climbing games share: a simulator, a learned policy, and the search."""
