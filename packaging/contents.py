"""What stays out of the frozen app, whatever else is installed where it is built."""

from importlib.metadata import packages_distributions, requires
from pathlib import PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_UNUSED_MODULES = (
    "PySide6.QtConcurrent",
    "PySide6.QtDBus",
    "PySide6.QtMultimediaWidgets",
    "bz2",
    "curses",
    "lzma",
    "readline",  # under the GPL, besides
    "tkinter",
)
_UNUSED_PLUGINS = (
    "egldeviceintegrations/*",
    "generic/*",
    "multimedia/*",  # ffmpeg: plain samples play without it
    "networkinformation/*",
    "platforminputcontexts/*virtualkeyboard*",
    "platforms/*direct2d*",
    "platforms/*eglfs*",
    "platforms/*linuxfb*",
    "platforms/*minimal*",
    "platforms/*vkkhr*",
    "platforms/*vnc*",
    "platformthemes/*gtk3*",
    "styles/*",  # the app uses Fusion, which is built in
    "texttospeech/*mock*",
    "tls/*",
    "wayland-graphics-integration-client/*-server*",
    "xcbglintegrations/*",
)


def is_used_plugin(path: PurePath) -> bool:
    if path.parent.name == "imageformats":
        # The art is SVG, and PNG is built in.
        return "qsvg" in path.name
    return not any(path.match(pattern) for pattern in _UNUSED_PLUGINS)


def is_used_file(name: PurePath) -> bool:
    if name.parts[0] == "PySide6" and name.parent.name == "translations":
        # Only the file dialog's Chinese.
        return name.name.startswith("qtbase_zh")
    # Windows' software OpenGL, 20 MiB: nothing is drawn with OpenGL.
    return name.name != "opengl32sw.dll"


def excluded_modules() -> list[str]:
    """Packages try optional imports, which would bring in the likes of numpy."""
    wanted = {"pyinstaller", *_with_requirements("paizhuo")}
    strangers = [
        module
        for module, owners in packages_distributions().items()
        if wanted.isdisjoint(map(canonicalize_name, owners))
    ]
    return [*_UNUSED_MODULES, *strangers]


def _with_requirements(name: str) -> set[str]:
    found: set[str] = {canonicalize_name(name)}
    for requirement in map(Requirement, requires(name) or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            found |= _with_requirements(requirement.name)
    return found
