"""The three languages. English is the source text; the others come from Qt Linguist."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from paizhuo.store.settings import Language
from paizhuo_assets import asset

translate = QCoreApplication.translate

_current = "en"


def system_language(locale: QLocale) -> str:
    """The first of the user's preferred languages that the app has."""
    for preferred in map(QLocale, locale.uiLanguages()):
        if preferred.language() in (QLocale.Language.Chinese, QLocale.Language.Cantonese):
            traditional = preferred.script() == QLocale.Script.TraditionalHanScript
            return "zh_TW" if traditional else "zh_CN"
        if preferred.language() == QLocale.Language.English:
            break
    return "en"


def current_language() -> str:
    return _current


def use_language(language: Language) -> None:
    global _current
    if _current != "en":
        QCoreApplication.removeTranslator(_translator(_current))
    _current = system_language(QLocale.system()) if language == "system" else language
    if _current != "en":
        QCoreApplication.installTranslator(_translator(_current))


@cache
def _translator(language: str) -> QTranslator:
    translator = QTranslator()
    if not translator.load(str(asset(f"translations/{language}.qm"))):
        raise FileNotFoundError(f"the translation {language}.qm is missing")
    return translator


def signed(points: int) -> str:
    return f"{points:+,}".replace("-", "−") if points else "0"


def numeral(digit: int) -> str:
    """Chinese writes the digits in a name as characters."""
    return translate("numerals", "123456789")[digit - 1]
