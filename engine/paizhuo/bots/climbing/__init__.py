"""What the bots of the climbing games share: hand plans, odds, and a shortlist of plays."""
