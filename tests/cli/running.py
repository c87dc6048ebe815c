"""Running `paizhuo-cli` in this process, which is far quicker than starting one."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from paizhuo.cli.main import main


class Result(NamedTuple):
    status: int
    out: list[str]
    err: list[str]


def run(*arguments, stdin=b""):
    out, err = io.TextIOWrapper(io.BytesIO(), encoding="utf-8"), io.StringIO()
    argv, source = ["paizhuo-cli", *map(str, arguments)], io.TextIOWrapper(io.BytesIO(stdin))
    with (
        patch.multiple(sys, argv=argv, stdin=source, path=list(sys.path)),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = main()
    out.seek(0)
    return Result(status, out.read().splitlines(), err.getvalue().splitlines())
