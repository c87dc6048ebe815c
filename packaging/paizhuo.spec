# The PyInstaller onedir build: python packaging/launch.py build
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

ROOT = Path(SPECPATH).parent

# Plug-ins that nothing uses, each of which would bring large libraries along.
UNUSED_PLUGINS = (
    "plugins/egldeviceintegrations/",
    "plugins/generic/",
    "plugins/multimedia/",  # ffmpeg: QSoundEffect plays WAV without it
    "plugins/networkinformation/",
    "plugins/tls/",
    "qgtk3",
    "qpdf",
    "virtualkeyboard",
)


def without_unused_plugins():
    from PyInstaller.utils.hooks.qt import pyside6_library_info as qt

    collect = qt.collect_plugins
    qt.collect_plugins = lambda kind: [
        (source, target)
        for source, target in collect(kind)
        if not any(unused in Path(source).as_posix() for unused in UNUSED_PLUGINS)
    ]


without_unused_plugins()
analysis = Analysis(
    [str(ROOT / "desktop" / "paizhuo_desktop" / "__main__.py")],
    pathex=[str(ROOT / folder) for folder in ("engine", "desktop", "assets")],
    datas=collect_data_files("paizhuo_assets"),
    # Each game's bots are imported by name.
    hiddenimports=collect_submodules("paizhuo.bots"),
    excludes=["tkinter"],
)
# Of Qt's own translations, only the file dialog's Chinese is used.
datas = [
    entry
    for entry in analysis.datas
    if not Path(entry[0]).match("PySide6/*/translations/*") or "qtbase_zh" in entry[0]
]
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="paizhuo", console=False)
folder = COLLECT(program, analysis.binaries, datas, name="paizhuo")
if sys.platform == "darwin":
    BUNDLE(folder, name="Paizhuo.app")
