"""The base of the questions that `paizhuo-cli judge` answers."""

from typing import Generic

from msgspec import Struct

from paizhuo.core.options import R


class Question(Struct, Generic[R]):
    """Its fields are the question's own JSON keys."""

    def answer(self, rules: R) -> dict[str, object]:
        raise NotImplementedError
