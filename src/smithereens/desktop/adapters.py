"""The addresses by which this machine's neighbours may reach it."""

import socket
from collections.abc import Iterable
from ipaddress import ip_address

import psutil

LOOPBACK = "127.0.0.1"
_FAR_AWAY = ("192.0.2.1", 9)  # An address kept for documentation, so only the default route leads to it.
_HOME_NETWORKS = ("192.168.", "10.")


def public_hosts() -> list[str]:
    is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
    hosts = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and is_up.get(name)
    ]
    return likeliest_first(hosts, _default_route_host())


def likeliest_first(hosts: Iterable[str], on_default_route: str | None) -> list[str]:
    """The default route's address, then those of home networks, then any other that can leave the machine."""
    usable = [host for host in hosts if not (ip_address(host).is_loopback or ip_address(host).is_link_local)]
    ranked = sorted(usable, key=lambda host: (host != on_default_route, not host.startswith(_HOME_NETWORKS)))
    return list(dict.fromkeys(ranked)) or [LOOPBACK]


def _default_route_host() -> str | None:
    """Connecting a datagram socket sends nothing. It only has the system choose a route."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)
            return str(probe.getsockname()[0])
    except OSError:
        return None
