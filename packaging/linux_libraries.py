"""Which shared libraries a Linux build brings along, and which it takes from the system."""

import re
import subprocess
import sys
from pathlib import Path

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the build, its source and its kind."""

# Every desktop has these, and an older copy would break the newer drivers, font settings, sound
# and speech libraries that are loaded beside it. By Debian's package names.
FROM_THE_SYSTEM = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libexpat.so.1": "libexpat1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libpulse.so.0": "libpulse0",
    "libstdc++.so.6": "libstdc++6",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
    "libxcb.so.1": "libxcb1",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
_SPEECH = "libspeechd.so.2"
"""Optional, and it must match the system's speech server."""


def is_the_systems(source: str) -> bool:
    return source.startswith(("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/"))


def needed(binaries: list[Entry]) -> list[Entry]:
    """Without the system's own libraries, and without those that only they need."""
    spare = {
        name: (name, source, kind)
        for name, source, kind in binaries
        if kind == "BINARY" and is_the_systems(source) and not name.startswith("libpython")
    }
    kept = fresh = [entry for entry in binaries if entry[0] not in spare]
    while fresh:
        wanted = _needs(fresh) - {*FROM_THE_SYSTEM, _SPEECH}
        fresh = [spare.pop(name) for name in sorted(wanted) if name in spare]
        kept = kept + fresh
    return kept


def stripped(entry: Entry, folder: Path) -> Entry:
    """A Python built from source is mostly debugging data. Stripping can damage Qt's libraries."""
    name, source, kind = entry
    pythons = Path(source).is_relative_to(sys.base_prefix) and "site-packages" not in source
    if not pythons or kind == "SYMLINK":
        return entry
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


def _needs(entries: list[Entry]) -> set[str]:
    sources = [source for _, source, kind in entries if kind != "SYMLINK"]
    headers = subprocess.check_output(["objdump", "-p", *sources], text=True, errors="replace")
    return set(re.findall(r"NEEDED +(\S+)", headers))
