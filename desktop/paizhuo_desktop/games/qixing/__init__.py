"""Qixing on the table."""
