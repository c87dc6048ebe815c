"""510K 五十K: a partnership climbing game for points."""
