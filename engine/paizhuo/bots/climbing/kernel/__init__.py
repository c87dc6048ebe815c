"""The simulator of the climbing games, written for mypyc."""
