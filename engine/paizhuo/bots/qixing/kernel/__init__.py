"""The hot loops of the Qixing bots."""
