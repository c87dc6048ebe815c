"""Tiles as the rule book writes them."""

from itertools import groupby

from paizhuo.core.tiles import sort_tiles


def format_tiles(tiles):
    suits = groupby(sort_tiles(tiles), key=lambda tile: tile[1])
    return "".join("".join(tile[0] for tile in group) + suit for suit, group in suits)
