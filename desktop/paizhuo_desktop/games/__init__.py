"""The registry of presenters, in the order of the home screen."""

from typing import Any

from paizhuo_desktop.games.doudizhu.presenter import DoudizhuPresenter
from paizhuo_desktop.games.kawuxing.presenter import KawuxingPresenter
from paizhuo_desktop.games.qixing.presenter import QixingPresenter
from paizhuo_desktop.games.wushik.presenter import WushikPresenter
from paizhuo_desktop.table.presenter import Presenter

PRESENTERS: dict[str, type[Presenter[Any]]] = {
    "kawuxing": KawuxingPresenter,
    "wushik": WushikPresenter,
    "qixing": QixingPresenter,
    "doudizhu": DoudizhuPresenter,
}
