"""Mahjong tiles. A tile is its notation: `1p`-`9p`, `1s`-`9s`, `5z` 白, `6z` 發, `7z` 中."""

import re
from collections.abc import Iterable

from paizhuo.core.errors import InputError, quote
from paizhuo.core.notation import tidy

DRAGONS = ("5z", "6z", "7z")
KINDS = (*(f"{number}{suit}" for suit in "ps" for number in range(1, 10)), *DRAGONS)
INDEX = {tile: index for index, tile in enumerate(KINDS)}
COPIES = 4

# Longer names first: 红中 must not be read as 红 and 中.
_NAMES = {
    **dict.fromkeys(("白板", "白皮", "白"), "5z"),
    **dict.fromkeys(("发财", "發財", "发", "發"), "6z"),
    **dict.fromkeys(("红中", "紅中", "中"), "7z"),
    **dict.fromkeys(("幺鸡", "幺雞", "么鸡", "么雞"), "1s"),
}
_NAME = re.compile("|".join(_NAMES))
_LETTERS = str.maketrans("一幺二三四五六七八九筒饼餅条條索万萬", "1123456789pppsssmm")
_GROUP = re.compile(r"([0-9]+)([a-z])")


def parse_tiles(text: str) -> tuple[str, ...]:
    """Read `123p456s77z`, or the same as people type it: `一二三筒, 456S 中中`."""
    plain = _NAME.sub(lambda name: f" {_NAMES[name[0]]}", tidy(text)).translate(_LETTERS)
    if re.search(r"[0-9] +[567]z", plain) and _NAME.search(text):
        raise InputError(f"a number has no suit in {quote(text)}")
    plain = plain.replace(" ", "")
    if rest := _GROUP.sub("", plain):
        raise InputError(f"cannot read {quote(rest)} in {quote(text)}; write tiles as 123p456s77z")
    tiles = tuple(number + suit for numbers, suit in _GROUP.findall(plain) for number in numbers)
    for tile in tiles:
        if tile not in INDEX:
            raise InputError(f"there is no tile {tile}; the tiles are 1p-9p, 1s-9s and 5z-7z")
    return tiles


def parse_tile(text: str) -> str:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise InputError(f"expected one tile, not {quote(text)}")
    return tiles[0]


def sort_tiles(tiles: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(tiles, key=INDEX.__getitem__))


def count_tiles(tiles: Iterable[str]) -> list[int]:
    """How many of each kind, in the order of `KINDS`."""
    counts = [0] * len(KINDS)
    for tile in tiles:
        counts[INDEX[tile]] += 1
    return counts
