"""Qixing 七星牌: draw and discard with cards, wild jokers and repeated wins."""
