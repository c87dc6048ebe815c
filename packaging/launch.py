"""Play, test or build Paizhuo on a machine that has only Python. It sets up all else."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
BOOTSTRAP = ROOT / "build" / "uv"
LINUX = sys.platform == "linux"


def program(name: str, environment: Path = ENVIRONMENT) -> Path:
    return (
        environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name
    )


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def on_a_screen(*command: str | Path) -> None:
    """On Linux a virtual one, so that nothing disturbs the clicks."""
    xvfb = ["env", "QT_QPA_PLATFORM=xcb", "xvfb-run", "-a", "-s", "-screen 0 1920x1200x24"]
    run(*(xvfb if LINUX else []), *command)


def set_up(command: str) -> None:
    if LINUX and command != "cli":
        packages = system_packages.for_playing()
        packages += system_packages.for_building() if command in ("build", "test") else []
        packages += system_packages.for_testing() if command == "test" else []
        system_packages.install(packages)
    uv = program("uv", BOOTSTRAP)
    if not uv.exists():
        print(f"Installing uv, which installs the Python packages, in {BOOTSTRAP}", file=sys.stderr)
        run(sys.executable, "-m", "venv", "--clear", BOOTSTRAP)
        run(program("python", BOOTSTRAP), "-m", "pip", "install", "--quiet", "uv")
    if not ENVIRONMENT.exists():
        print(f"Installing Qt and the other Python packages in {ENVIRONMENT}", file=sys.stderr)
    groups = {"test": [], "build": ["--no-dev", "--group", "build"]}.get(command, ["--no-dev"])
    python = [] if ENVIRONMENT.exists() else ["--python", sys.executable]
    quiet = ["--quiet"] if ENVIRONMENT.exists() else []
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(ENVIRONMENT)
    run(uv, "sync", "--frozen", "--inexact", *groups, *python, *quiet)


def build() -> Path:
    spec = ROOT / "packaging" / "paizhuo.spec"
    run(program("pyinstaller"), "--noconfirm", "--log-level", "WARN", spec)
    executable = ROOT / "dist" / "paizhuo" / program("paizhuo").name
    print(f"Built {executable}", file=sys.stderr)
    return executable


def test() -> None:
    run(program("ruff"), "check")
    run(program("ruff"), "format", "--check")
    run(program("mypy"))
    run(program("lint-imports"), "--no-logo")
    screenshots = ROOT / "build" / "smoke"
    shutil.rmtree(screenshots, ignore_errors=True)
    on_a_screen(build(), "--smoke-test", screenshots)
    on_a_screen(program("pytest"), "-q", "--numprocesses", "2", "--dist", "loadgroup")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script meets whatever Python there is
        sys.exit("Paizhuo needs Python 3.11 or later.")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["play", "cli", "test", "build"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on by play and cli")
    given = parser.parse_args()
    try:
        set_up(given.command)
        if given.command == "test":
            test()
        elif given.command == "build":
            build()
        else:
            play = [program("python"), "-m", "paizhuo_desktop"]
            start = play if given.command == "play" else [program("paizhuo-cli")]
            sys.exit(subprocess.run([*start, *given.arguments]).returncode)
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
