import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator

from paizhuo_assets import asset
from paizhuo_desktop.language import system_language

SCRIPT = Path(__file__).parents[2] / "packaging" / "translations.py"


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """The Linguist files as they would be after reading today's source."""
    folder = shutil.copytree(asset("translations"), tmp_path_factory.mktemp("ts") / "copy")
    subprocess.run([sys.executable, SCRIPT, folder], check=True)
    return folder


@pytest.mark.parametrize("language", ["zh_CN", "zh_TW"])
def test_every_string_is_translated_and_compiled(qapp, extracted, language):
    shipped = QTranslator()
    assert shipped.load(str(asset(f"translations/{language}.qm")))
    contexts = list(ElementTree.parse(extracted / f"{language}.ts").getroot())
    assert contexts
    for context in contexts:
        for message in context.iter("message"):
            source, text = message.findtext("source"), message.findtext("translation")
            assert text and message.find("translation").get("type") is None, source
            assert shipped.translate(context.findtext("name"), source) == text
            assert set(re.findall(r"{\w+}", text)) == set(re.findall(r"{\w+}", source))


def test_no_call_escapes_the_extraction():
    """Qt's own tool misses a call inside an f-string, for one."""
    contexts = ElementTree.parse(asset("translations/zh_CN.ts")).getroot()
    known = {
        (c.findtext("name"), m.findtext("source")) for c in contexts for m in c.iter("message")
    }
    for path in (SCRIPT.parents[1] / "desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "translate":
                context, text = (getattr(argument, "value", None) for argument in node.args)
                assert context == "advice" or (context, text) in known, f"{path}:{node.lineno}"


@pytest.mark.parametrize("door", ["", "rules", "calculator", "settings", "records", "setup-wushik"])
def test_no_english_is_left_on_a_chinese_screen(player, door):
    player.window.preferences.change(language="zh_CN", name="梅")
    player.wait(lambda: player.buttons()["kawuxing"].text() == "卡五星")
    shown = (player.press(door) if door else player).text()
    shown += " ".join(button.text() for button in player.buttons().values())
    assert set(re.findall(r"[A-Za-z]{4,}", shown)) <= {"English"}


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        ("zh_CN", "zh_CN"),
        ("zh_SG", "zh_CN"),
        ("zh_TW", "zh_TW"),
        ("zh_HK", "zh_TW"),
        ("en_GB", "en"),
        ("de_DE", "en"),
        ("C", "en"),
    ],
)
def test_the_system_language_is_the_default(locale, language):
    assert system_language(QLocale(locale)) == language


def test_the_language_changes_at_once(player):
    assert "设置" in player.press("settings").press("language=zh_CN").text()
    assert "設定" in player.press("language=zh_TW").text()
    assert player.press("done").buttons()["kawuxing"].text() == "卡五星"
    assert player.window.windowTitle() == "牌桌"
