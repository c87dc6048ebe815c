"""Bring the Qt Linguist files up to date with the source, and compile them."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TRANSLATIONS = ROOT / "assets" / "paizhuo_assets" / "translations"


def run_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), *arguments], check=True)


def refresh(folder: Path) -> None:
    sources = sorted((ROOT / "desktop").rglob("*.py"))
    for language in ("zh_CN", "zh_TW"):
        file = folder / f"{language}.ts"
        flags = ("-silent", "-no-obsolete", "-locations", "none", "-target-language", language)
        run_tool("lupdate", *sources, *flags, "-ts", file)
        run_tool("lrelease", "-silent", file)


if __name__ == "__main__":
    refresh(Path(sys.argv[1]) if sys.argv[1:] else TRANSLATIONS)
