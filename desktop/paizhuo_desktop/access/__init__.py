"""The table without a mouse, or without sight of it."""
