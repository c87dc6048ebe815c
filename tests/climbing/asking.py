"""One question to the judge."""

import json
from io import BytesIO

from paizhuo.cli.judge import judge_lines


def ask_judge(game, question, **fields):
    sink = BytesIO()
    judge_lines(BytesIO(json.dumps({"game": game, "ask": question} | fields).encode()), sink)
    return json.loads(sink.getvalue())
