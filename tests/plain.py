"""Runs a function in a process where the kernels are plain Python, whatever was compiled."""

import pickle
import subprocess
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path
from pkgutil import resolve_name


def in_plain_python(name, *arguments):
    """`name` is `module:function`; the arguments and the result must pickle."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.plain", name],
        input=pickle.dumps(arguments),
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[1],
        check=True,
    )
    return pickle.loads(done.stdout)


def _sources_only(folder):
    if Path(folder).name != "kernel":
        raise ImportError
    return FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))


if __name__ == "__main__":
    sys.path_hooks.insert(0, _sources_only)
    result = resolve_name(sys.argv[1])(*pickle.load(sys.stdin.buffer))
    pickle.dump(result, sys.stdout.buffer)
