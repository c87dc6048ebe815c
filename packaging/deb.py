"""The Debian package: the build under /opt, a command, a menu entry and an icon."""

import platform
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import icons
import notices
from identity import AUTHORS, SUMMARY
from linux_libraries import FROM_THE_SYSTEM

from paizhuo import __version__

_CONTROL = """\
Package: paizhuo
Version: {version}
Architecture: {architecture}
Maintainer: {authors} <paizhuo@example.invalid>
Installed-Size: {kibibytes}
Depends: libc6 (>= {libc}), {libraries}, xkb-data
Recommends: fonts-noto-cjk, speech-dispatcher, speech-dispatcher-espeak-ng
Section: games
Priority: optional
Description: {summary}
 Kawuxing, 510K, Qixing and Dou Dizhu, against bots or with family on the home
 network, in Simplified Chinese, Traditional Chinese and English.
"""


def make_deb(build: Path, destination: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    deb = destination / f"paizhuo_{__version__}_{architecture}.deb"
    with TemporaryDirectory() as folder:
        root = Path(folder)
        _lay_out(build, root)
        control = _CONTROL.format(
            version=__version__,
            architecture=architecture,
            authors=AUTHORS,
            kibibytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024,
            # The bundled libraries were built for the C library that is here.
            libc=platform.libc_ver()[1],
            libraries=", ".join(sorted(set(FROM_THE_SYSTEM.values()))),
            summary=SUMMARY,
        )
        _place(root, "DEBIAN/control").write_text(control, encoding="utf-8")
        # Whatever the builder's umask is.
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
        subprocess.run(
            ["dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "-b", root, deb], check=True
        )
    return deb


def _lay_out(build: Path, root: Path) -> None:
    shutil.copytree(build, root / "opt/paizhuo", symlinks=True)
    _place(root, "usr/bin/paizhuo").symlink_to("/opt/paizhuo/paizhuo")
    entry = Path(__file__).with_name("paizhuo.desktop")
    shutil.copy(entry, _place(root, "usr/share/applications/paizhuo.desktop"))
    shutil.copy(icons.SVG, _place(root, "usr/share/icons/hicolor/scalable/apps/paizhuo.svg"))
    _place(root, "usr/share/icons/hicolor/256x256/apps/paizhuo.png").write_bytes(icons.png(256))
    licences = [(build / name).read_bytes() for name in ("LICENSE.txt", notices.FILE_NAME)]
    _place(root, "usr/share/doc/paizhuo/copyright").write_bytes(b"\n".join(licences))


def _place(root: Path, name: str) -> Path:
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    return root / name
