"""Dou Dizhu 斗地主: the four-player game with seven-star chain bombs, and the classic one."""
