"""Addresses as people type them. Nothing here opens a socket."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paizhuo.core.errors import InputError
from paizhuo.net.addresses import DEFAULT_PORT, parse_address


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("192.168.1.5:4000", "192.168.1.5", 4000),
        (" 192. 168. 1. 5 : 4000\n", "192.168.1.5", 4000),
        ("１９２。１６８。１。５：４０００", "192.168.1.5", 4000),
        ("192.168.1.5 4000", "192.168.1.5", 4000),
        ("192.168.1.5", "192.168.1.5", DEFAULT_PORT),
        ("192.168.1.5:", "192.168.1.5", DEFAULT_PORT),
        ("WS://den-pc.local:4000/", "den-pc.local", 4000),
        ("客厅", "客厅", DEFAULT_PORT),
        ("[fd00::5]:4000", "fd00::5", 4000),
        ("【fd00：：5】：4000", "fd00::5", 4000),
        ("[fd00::5] 4000", "fd00::5", 4000),
        ("http://192.168.1.5 4000", "192.168.1.5", 4000),
        ("fe80::5%eth0", "fe80::5%eth0", DEFAULT_PORT),
    ],
)
def test_it_reads(typed, host, port):
    assert parse_address(typed) == (host, port)


@pytest.mark.parametrize(
    "typed", ["", ":4000", "192.168.1", "192.168.1.256", "a:0", "a:65536", "a:b", "a/b", "a" * 301]
)
def test_it_names_the_fault(typed):
    with pytest.raises(InputError, match=r"address|port"):
        parse_address(typed)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("019af.:[]%/ ：。²客\x00\n"))
def test_what_it_reads_it_can_read_again(typed):
    address = None
    with suppress(InputError):
        address = parse_address(typed)
    assert address is None or parse_address(str(address)) == address
