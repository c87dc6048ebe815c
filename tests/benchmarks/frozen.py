"""The built app in `dist/paizhuo`, which measures itself."""

import json
import subprocess
from pathlib import Path
from statistics import median

FOLDER = Path(__file__).parents[2] / "dist" / "paizhuo"
STARTS = 7


def run(measure):
    command = [FOLDER / "paizhuo", "--measure", measure]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def start():
    """The first start may have to read the files from the disk."""
    first, *later = (run("start")["first_frame_s"] for _ in range(STARTS + 1))
    return {"first_start_s": first, "first_frame_s": median(later), "slowest_s": max(later)}


def unpacked_mib():
    return sum(path.lstat().st_size for path in FOLDER.rglob("*") if not path.is_dir()) / 2**20
