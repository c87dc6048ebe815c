"""What the tile and card notations share."""

import re
import unicodedata

_SEPARATORS = re.compile(r"[\s,;、。\u200b\ufe0e\ufe0f\ufeff]+")


def tidy(text: str) -> str:
    """Half-width lower case, with one space for each run of separators."""
    return _SEPARATORS.sub(" ", unicodedata.normalize("NFKC", text).lower()).strip()
