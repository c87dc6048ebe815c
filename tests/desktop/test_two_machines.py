"""Two real windows in two network namespaces find each other and play a hand."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

IP = shutil.which("ip", path=f"{os.environ.get('PATH', '')}:/usr/sbin")


def ip(command):
    subprocess.run([IP, *command.split()], check=True, capture_output=True, text=True)


@pytest.fixture
def machines():
    """Joined by one cable. The host also has an adapter that leads nowhere, as a VPN's would."""
    if not IP:
        pytest.skip("network namespaces need Linux and its ip command")
    host, guest = (f"paizhuo-{role}-{os.getpid()}" for role in ("host", "guest"))
    try:
        try:
            ip(f"netns add {host}")
            ip(f"netns add {guest}")
            ip(f"-n {host} link add lan0 type veth peer name lan0 netns {guest}")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"network namespaces cannot be made here: {error.stderr.strip()}")
        ip(f"-n {host} link add vpn0 type veth peer name vpn1")
        for machine, adapter, address in (
            (host, "vpn0", "10.8.0.2/24"),
            (host, "lan0", "192.168.77.1/24"),
            (guest, "lan0", "192.168.77.2/24"),
        ):
            ip(f"-n {machine} address add {address} dev {adapter}")
            ip(f"-n {machine} link set {adapter} up")
            ip(f"-n {machine} link set lo up")
        yield host, guest
    finally:
        for machine in (host, guest):
            subprocess.run([IP, "netns", "delete", machine], capture_output=True)


def test_the_guest_sees_the_table_sits_down_and_both_end_with_one_score(machines, tmp_path):
    """The screenshots of both ends are left in the test's temporary folder."""
    script = [sys.executable, "-m", "tests.desktop.namespace_player"]
    people = (("host", "小梅", "zh_CN"), ("guest", "Lan", "en"))
    windows = [
        subprocess.Popen(
            [IP, "netns", "exec", machine, *script, *person, tmp_path],
            cwd=Path(__file__).parents[2],
            stdout=subprocess.PIPE,
        )
        for machine, person in zip(machines, people, strict=True)
    ]
    try:
        host, guest = (json.loads(window.communicate(timeout=120)[0]) for window in windows)
    finally:
        for window in windows:
            window.kill()
    assert host == guest and host["names"] == ["小梅", "Lan"]
