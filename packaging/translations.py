"""Bring the Qt Linguist files up to date with the source, and compile them."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from paizhuo.bots import reason_codes
from paizhuo.games import GAMES

ROOT = Path(__file__).resolve().parents[1]
TRANSLATIONS = ROOT / "assets" / "paizhuo_assets" / "translations"


def run_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), *arguments], check=True)


def refresh(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        # The experts' reasons stand in the engine, which knows nothing of Qt.
        reasons = Path(scratch) / "reasons.py"
        sentences = (sentence for game in GAMES for sentence in reason_codes(game).values())
        reasons.write_text("".join(f"translate('advice', {s!r})\n" for s in sentences), "utf-8")
        sources = [*sorted((ROOT / "desktop").rglob("*.py")), reasons]
        for language in ("zh_CN", "zh_TW"):
            file = folder / f"{language}.ts"
            flags = ("-silent", "-no-obsolete", "-locations", "none", "-target-language", language)
            run_tool("lupdate", *sources, *flags, "-ts", file)
            run_tool("lrelease", "-silent", file)


if __name__ == "__main__":
    refresh(Path(sys.argv[1]) if sys.argv[1:] else TRANSLATIONS)
