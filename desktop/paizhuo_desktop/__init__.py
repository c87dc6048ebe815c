"""The Paizhuo desktop app."""
