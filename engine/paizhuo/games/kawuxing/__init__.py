"""Kawuxing 卡五星: Suizhou three-player mahjong."""
