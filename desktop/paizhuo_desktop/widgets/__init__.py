"""Controls in the house style."""
