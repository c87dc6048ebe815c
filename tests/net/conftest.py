import pytest

from paizhuo.net import hosted


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(hosted, "TABLE_LEVEL", "random")
