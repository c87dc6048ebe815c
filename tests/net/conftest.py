import pytest

from paizhuo import Setup


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(Setup, "level_of", lambda setup, seat: "random")
