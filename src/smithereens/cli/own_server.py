"""A room server in a process of its own, for the benchmark."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from smithereens.net.address import Address


@contextmanager
def own_server() -> Iterator[tuple[Address, int]]:
    """Yields the server's address on loopback, and its process's id."""
    command = [sys.executable, "-m", "smithereens", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            first_line = server.stdout.readline() if server.stdout else ""
            yield Address.parse(re.findall(r"\S+:\d+", first_line)[0]), server.pid
        finally:
            server.terminate()
