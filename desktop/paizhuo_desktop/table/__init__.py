"""The table: scene, sprites and animation. It knows no game."""
