"""Which of this machine's addresses a host shows, from made-up lists of adapters."""

import pytest

from smithereens.desktop.adapters import likeliest_first


@pytest.mark.parametrize(
    ("hosts", "on_default_route", "shown"),
    [
        (["127.0.0.1", "192.168.56.1", "10.0.0.7"], "10.0.0.7", ["10.0.0.7", "192.168.56.1"]),
        (["10.8.0.2", "172.17.0.1", "172.20.1.5"], "172.20.1.5", ["172.20.1.5", "10.8.0.2", "172.17.0.1"]),
        (["172.17.0.1", "169.254.3.3", "192.168.1.20"], None, ["192.168.1.20", "172.17.0.1"]),
        (["127.0.0.1"], None, ["127.0.0.1"]),
    ],
)
def test_the_default_routes_address_comes_first_and_the_rest_are_offered(hosts, on_default_route, shown):
    assert likeliest_first(hosts, on_default_route) == shown
