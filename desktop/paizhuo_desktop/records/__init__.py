"""Stored matches: the list, statistics, replays, and files in and out."""
