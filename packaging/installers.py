"""Wrap the build in dist/ in this system's archive and installer, in dist/packages."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from deb import make_deb
from identity import AUTHORS
from system_packages import FONT

from paizhuo import __version__

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
PACKAGES = DIST / "packages"


def for_linux() -> Iterator[Path]:
    if not FONT.exists():
        sys.exit(f"The build has no Chinese font: install {FONT} and package it again.")
    name = str(PACKAGES / f"paizhuo-{__version__}-linux-{platform.machine()}")
    yield Path(shutil.make_archive(name, "gztar", DIST, "paizhuo", owner="root", group="root"))
    if not shutil.which("dpkg-deb"):
        sys.exit("The .deb can only be made on Debian or Ubuntu.")
    yield make_deb(DIST / "paizhuo", PACKAGES)


def for_windows() -> Iterator[Path]:
    name = f"paizhuo-{__version__}-windows-x64"
    yield Path(shutil.make_archive(str(PACKAGES / name), "zip", DIST, "paizhuo"))
    defines = [f"/DVersion={__version__}", f"/DAuthors={AUTHORS}"]
    output = [f"/O{PACKAGES}", f"/F{name}-setup"]
    subprocess.run([_inno_setup(), "/Q", *defines, *output, HERE / "paizhuo.iss"], check=True)
    yield PACKAGES / f"{name}-setup.exe"


def _inno_setup() -> str:
    """Its own installer does not put it on the PATH."""
    homes = ("%ProgramFiles(x86)%", "%ProgramFiles%", r"%LOCALAPPDATA%\Programs")
    installed = (
        str(compiler)
        for home in homes
        for compiler in Path(os.path.expandvars(home)).glob("Inno Setup */ISCC.exe")
    )
    found = shutil.which("iscc") or next(installed, None)
    return found or sys.exit("The installer needs Inno Setup: winget install JRSoftware.InnoSetup")


def for_macos() -> Iterator[Path]:
    image = PACKAGES / f"paizhuo-{__version__}-macos-{platform.machine()}.dmg"
    with TemporaryDirectory() as folder:
        # ditto keeps the links and attributes that the signature covers.
        subprocess.run(["ditto", DIST / "Paizhuo.app", Path(folder, "Paizhuo.app")], check=True)
        Path(folder, "Applications").symlink_to("/Applications")
        options = ["-volname", "Paizhuo", "-fs", "HFS+", "-format", "ULMO", "-srcfolder", folder]
        subprocess.run(["hdiutil", "create", *options, image], check=True)
    yield image


def main() -> None:
    shutil.rmtree(PACKAGES, ignore_errors=True)
    PACKAGES.mkdir()
    for package in {"win32": for_windows, "darwin": for_macos}.get(sys.platform, for_linux)():
        print(f"Packaged {package} ({package.stat().st_size / 2**20:.0f} MiB)", file=sys.stderr)


if __name__ == "__main__":
    main()
