"""Kawuxing on the table."""
