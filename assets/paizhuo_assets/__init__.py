"""Art, sounds, translations and rule pages."""

from importlib.resources import files
from pathlib import Path


def asset(name: str) -> Path:
    """The file or folder at `name`, such as `art/tiles/5p.svg`."""
    return Path(str(files(__name__).joinpath(name)))
