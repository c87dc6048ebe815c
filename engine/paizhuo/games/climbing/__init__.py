"""What the climbing games share: plays, their order, and the trick."""
