"""The licence notices for whatever went into a build."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from linux_libraries import is_the_systems
from PySide6.QtCore import qVersion
from system_packages import FONT

FILE_NAME = "THIRD-PARTY-NOTICES.txt"

Notice = tuple[str, str]
"""A title and its text."""

_TEXTS = Path(__file__).with_name("licences")
_DEBIANS_TEXTS = "/usr/share/common-licenses"
_QT_PACKAGES = ("pyside6", "shiboken6")
# Their code is inside the executable and the compiled kernels, not in files of its own.
_EMBEDDED = ("pyinstaller", "mypy")

_QT = """\
Copyright (C) The Qt Company Ltd. and other contributors. Paizhuo uses Qt, PySide6 and Shiboken6,
unmodified, under the GNU Lesser General Public License, version 3. Its text follows below, with
that of the GNU General Public License, which it adds to.

Their source code:
  https://download.qt.io/archive/qt/{series}/{version}/
  https://download.qt.io/official_releases/QtForPython/pyside6/
The third-party code inside Qt, with its own notices:
  https://doc.qt.io/qt-6/licenses-used-in-qt.html

They are shared libraries, which you may replace with compatible builds of your own. They lie in
the folders PySide6 and shiboken6, under _internal beside the program, or on macOS under
Paizhuo.app/Contents/Frameworks (then run `codesign --force --deep --sign - Paizhuo.app`).
To replace any other part, such as zeroconf, which is also under the LGPL, install your version
in Paizhuo's source tree and build the app again, as its docs/installing.md describes.
Nothing in Paizhuo's licence restricts modifying these libraries, or debugging your changes.
"""


def notices(sources: set[Path]) -> str:
    """`sources` are the files that were bundled, where they were found."""
    found = [*_python(sources), *_qt(sources), *_python_packages(sources), *_system_files(sources)]
    contents = "".join(f"  {title}\n" for title, _ in found)
    rule = "=" * 80
    texts = "".join(f"\n{rule}\n{title}\n{rule}\n\n{text.rstrip()}\n" for title, text in found)
    return f"Paizhuo is under the MIT licence. This build also contains:\n\n{contents}{texts}"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _python(sources: set[Path]) -> Iterator[Notice]:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    licences = [path for folder in folders for path in Path(folder).glob("LICENSE*.txt")]
    yield f"Python {platform.python_version()}", _read(licences[0])
    if any(path.name.startswith("libcrypto") for path in sources):
        authors = "Copyright (c) The OpenSSL Project Authors.\n"
        yield "OpenSSL, which Python uses", authors + _read(_TEXTS / "Apache-2.0.txt")


def _qt(sources: set[Path]) -> Iterator[Notice]:
    version = qVersion()
    text = _QT.format(version=version, series=version.rpartition(".")[0])
    licences = [_read(_TEXTS / name) for name in ("LGPL-3.0.txt", "GPL-3.0.txt")]
    yield f"Qt {version}, PySide6 and Shiboken6", "\n".join([text, *licences])
    if any(path.name.startswith("libicu") for path in sources):
        yield "ICU, which Qt uses", _read(_TEXTS / "ICU.txt")


def _python_packages(sources: set[Path]) -> Iterator[Notice]:
    bundled = {
        package.name: package
        for package in distributions()
        if not package.name.lower().startswith(("paizhuo", *_QT_PACKAGES))
        and not sources.isdisjoint(_files_of(package))
    }
    bundled |= {name: distribution(name) for name in _EMBEDDED}
    for name, package in sorted(bundled.items()):
        licences = [
            path
            for path in _files_of(package)
            if any(folder.suffix == ".dist-info" for folder in path.parents)
            and re.match("LICEN[CS]E|COPYING|NOTICE", path.name, re.IGNORECASE)
        ]
        if not licences:
            raise LookupError(f"{name} is bundled, but comes without its licence")
        source = f"Source code: https://pypi.org/project/{name}/{package.version}/\n"
        yield f"{name} {package.version}", "\n".join([source, *map(_read, licences)])


def _files_of(package: Distribution) -> list[Path]:
    return [Path(str(file.locate())) for file in package.files or ()]


def _system_files(sources: set[Path]) -> Iterator[Notice]:
    files = sorted(path for path in sources if is_the_systems(str(path)) or path == FONT)
    if not files:
        return
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    if not shutil.which("dpkg-query"):
        yield f"Files from {system}, under the terms it gives for them", "\n".join(map(str, files))
        return
    cited = set()
    for package in _packages_holding(files):
        text = _read(Path("/usr/share/doc", package, "copyright"))
        cited |= set(re.findall(rf"{_DEBIANS_TEXTS}/[\w.-]*\w", text))
        yield f"{package}, from {system}", f"Source code: apt-get source {package}\n\n{text}"
    for path in filter(os.path.exists, sorted(cited)):
        yield f"{path}, which those notices cite", _read(Path(path))


def _packages_holding(files: list[Path]) -> list[str]:
    # /lib is a link to /usr/lib, and dpkg knows each file by only one of its two names.
    names = [prefix + str(path).removeprefix("/usr") for path in files for prefix in ("", "/usr")]
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True)
    return sorted(set(re.findall(r"^([\w.+-]+)[:,]", owners.stdout, re.MULTILINE)))
