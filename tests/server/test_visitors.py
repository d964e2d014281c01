import pytest

from showround.config.tables import LimitsSettings
from showround.server.rates import VisitorKeys


def key(peer, *forwarded, header="x-forwarded-for", **limits):
    scope = {"type": "http", "client": (peer, 1), "headers": [(header.encode(), line.encode()) for line in forwarded]}
    return VisitorKeys(LimitsSettings(**limits)).key(scope)


def test_a_forwarded_address_is_not_believed_even_from_loopback(caplog):
    assert key("127.0.0.1", "192.0.2.1") == key("127.0.0.1")
    assert "limits.trusted_proxies" in caplog.text


@pytest.mark.parametrize(
    "lines",
    [
        ["192.0.2.1"],
        ["192.0.2.1:5050"],
        ["[::ffff:192.0.2.1]:5050"],
        ["198.51.100.9, 192.0.2.1"],
        ["nonsense, 192.0.2.1, 10.0.0.7"],
        ["198.51.100.9", "192.0.2.1"],
    ],
)
def test_the_visitor_is_the_last_address_that_a_trusted_proxy_wrote(lines):
    assert key("10.0.0.1", *lines, trusted_proxies=["10.0.0.0/8"]) == key("192.0.2.1")


def test_an_unreadable_address_counts_against_the_proxy():
    assert key("10.0.0.1", "192.0.2.1, unknown", trusted_proxies=["10.0.0.1"]) == key("10.0.0.1")


def test_a_hosts_own_header_replaces_the_usual_one():
    limits = {"trusted_proxies": ["0.0.0.0/0"], "address_header": "Fly-Client-IP"}
    assert key("10.0.0.1", "192.0.2.1", header="fly-client-ip", **limits) == key("192.0.2.1")
    assert key("10.0.0.1", "192.0.2.1", **limits) == key("10.0.0.1")


def test_one_ipv6_network_is_one_visitor():
    assert key("2001:db8:0:1::1") == key("2001:db8:0:ff::2") != key("2001:db8:0:100::1")


def test_ipv4_visitors_on_a_dual_stack_socket_stay_apart():
    assert key("::ffff:192.0.2.1") == key("192.0.2.1") != key("::ffff:192.0.2.2")
