"""Real servers, clients and a slow relay, on loopback only."""

import asyncio
import os
import random
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from smithereens.desktop.sockets import SocketConnection
from smithereens.games import online_games
from smithereens.net.address import Address
from smithereens.net.client import Client
from tests.support.machine import COMMAND, lacking
from tests.support.wires import Guest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def server(command=(*COMMAND, "serve", "--port", "0"), **environment):
    """Yields its address."""
    with subprocess.Popen(
        command, env=os.environ | environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Address.parse(re.search(r"\S+:\d+", process.stdout.readline())[0])
        finally:
            process.terminate()


class Crowd:
    """Clients in this process, on the real clock."""

    def __init__(self):
        self.guests = []

    def guest(self, address, tokens=()):
        client = Client(SocketConnection, online_games(), address, "", tokens)
        self.guests.append(guest := Guest(client, time.monotonic()))
        self.until(lambda: client.lobby or client.ended)
        return guest

    def until(self, reached, seconds=60):
        deadline = time.monotonic() + seconds
        while not reached():
            assert time.monotonic() < deadline, [guest.client.ended for guest in self.guests]
            time.sleep(1 / 60)
            for guest in self.guests:
                guest.frame(time.monotonic())

    def wait(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end)

    def close(self):
        for guest in self.guests:
            guest.client.hang_up()


class Relay:
    """Delays all that passes between its clients and a server, each way."""

    def __init__(self, to, delay, jitter):
        self._to, self._delay, self._jitter, self._rng = to, delay, jitter, random.Random(1)
        self.stalled_until = 0.0
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = to._replace(port=self._listener.getsockname()[1])
        threading.Thread(target=asyncio.run, args=(self._serve(),), daemon=True).start()

    async def _serve(self):
        async def attend(reader, writer):
            far_reader, far_writer = await asyncio.open_connection(self._to.host, self._to.port)
            await asyncio.gather(
                self._carry(reader, far_writer), self._carry(far_reader, writer), return_exceptions=True
            )

        await (await asyncio.start_server(attend, sock=self._listener)).serve_forever()

    async def _carry(self, reader, writer):
        in_flight = asyncio.Queue()
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

        async def deliver():
            while (parcel := await in_flight.get())[1]:
                while (wait := max(parcel[0], self.stalled_until) - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                writer.write(parcel[1])
            writer.close()

        delivery, chunk = asyncio.create_task(deliver()), True
        while chunk:
            chunk = await reader.read(65536)
            in_flight.put_nowait(
                (time.monotonic() + self._delay + self._rng.uniform(-self._jitter, self._jitter), chunk)
            )
        await delivery


def python_module(name, *arguments):
    return [sys.executable, "-m", name, *map(str, arguments)]


@contextmanager
def static_host(folder, fetched=None):
    """Serves a folder as any static host would, and yields its URL. The paths asked for go in `fetched`."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *words):
            if fetched is not None:
                fetched.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


@contextmanager
def documented_nginx(folder, first, second):
    """nginx as docs/online.md has it, before two servers. `folder` gets its certificate."""
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        lacking("needs nginx and openssl")
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *certificate.split(), "-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    front = Address("127.0.0.1", free_port(), secure=True)
    docs = (Path(__file__).parents[2] / "docs" / "online.md").read_text("utf-8")
    real = {
        "7621": first.port,
        "7622": second.port,
        "443": f"{front.host}:{front.port}",
        "/etc/ssl/smithereens": folder,
    }
    block = re.sub(
        "|".join(real), lambda found: str(real[found[0]]), re.search(r"```nginx\n(.*?)```", docs, re.S)[1]
    )
    temporary = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f" http {{ access_log off; {temporary} {block} }}"
    )
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        try:
            Crowd().until((folder / "nginx.pid").exists)
            yield front
        finally:
            proxy.terminate()
