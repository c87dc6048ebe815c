"""Hosting a match: prompts, updates, the record, and bots playing it out."""
