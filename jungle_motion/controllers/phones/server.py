"""The sockets, and the thread that serves them."""

import asyncio
import errno
import logging
import socket
import ssl
import sys
from asyncio.sslproto import SSLProtocol
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import lru_cache
from ipaddress import ip_address
from threading import Thread

from aiohttp import web

from jungle_motion.controllers.phones.allowance import Allowance
from jungle_motion.controllers.phones.farewells import Farewell
from jungle_motion.controllers.phones.messages import Refused
from jungle_motion.controllers.phones.page import load_page
from jungle_motion.controllers.phones.roster import Roster
from jungle_motion.controllers.phones.routes import Routes

PORTS_TRIED = 10  # pairs
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 256, 64
_IDLE = 10.0  # A connection that sends no whole request for this many seconds is closed.
_SWITCH_INTERVAL = 0.001

# asyncio allocates 256 kB for each read, and then shrinks it to the few hundred bytes that came.
# The holes that this leaves make the heap grow for hours. Smaller reads leave smaller holes.
_READ_SIZE = SSLProtocol.max_size = 2048

# aiohttp quotes a malformed request in its log, and a request can hold the code or a secret.
_unheard = logging.Logger("aiohttp", logging.CRITICAL + 1)


class Server:
    def __init__(
        self,
        host: str,
        port: int,
        tls_for: Callable[[str], ssl.SSLContext | None],
        roster: Roster,
        clock: Callable[[], float],
        earlier: tuple[int, int] | None = None,
    ) -> None:
        """Serves http and https on the `earlier` ports, or else on the first free pair from `port`.

        Raises OSError.
        """
        self._plain, self._secure = _listen_on_a_pair(host, port, earlier)
        self.host, self.port = host, self._plain.getsockname()[1]
        secure_port = self._secure.getsockname()[1]
        self.ports = self.port, secure_port
        name = f"[{host}]" if ":" in host else host
        self.origins = {
            "http": f"http://{name}:{self.port}",
            "https": f"https://{name}:{secure_port}",
        }
        tls = tls_for(host)
        page = load_page(secure_port if tls else None)
        self._routes, self._tls = Routes(roster, page, self.origins, clock), tls
        self._connections: dict[socket.socket, str] = {}
        self._allowance_of = lru_cache(256)(lambda _address: Allowance(20, 200))
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._farewell: Farewell = ""
        # A request needs Python's lock several times, and by default waits up to 5 ms for each.
        sys.setswitchinterval(min(sys.getswitchinterval(), _SWITCH_INTERVAL))
        self.thread = Thread(target=self._run, name="phones", daemon=True)
        self.thread.start()

    def close(self, farewell: Farewell) -> None:
        self._farewell = farewell
        with suppress(RuntimeError):  # The loop is closed already if its thread has died.
            self._loop.call_soon_threadsafe(self._closing.set)
        self.thread.join()

    def _run(self) -> None:
        with self._plain, self._secure, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        http = web.Server(
            self._routes.answer,
            handler_cancellation=True,
            keepalive_timeout=_IDLE,
            lingering_time=1,
            auto_decompress=False,
            access_log=None,
            logger=_unheard,
        )
        async with asyncio.TaskGroup() as tasks:
            accepting = [tasks.create_task(self._accept(self._plain, None, http))]
            if self._tls:
                accepting.append(tasks.create_task(self._accept(self._secure, self._tls, http)))
            await self._closing.wait()
            for task in accepting:
                task.cancel()
        await self._routes.farewells.tell_all(self._farewell)
        for connection in http.connections:
            if connection.transport:
                connection.transport.abort()
        await http.shutdown(0.1)

    async def _accept(
        self, listener: socket.socket, tls: ssl.SSLContext | None, http: web.Server
    ) -> None:
        """asyncio's own server cannot turn a connection away before the costly TLS handshake."""
        async with asyncio.TaskGroup() as handshakes:
            while True:
                await asyncio.sleep(0)  # A flood of connections must leave the others their turn.
                try:
                    connection, (address, *_) = await self._loop.sock_accept(listener)
                except OSError:  # The caller has hung up, or file descriptors have run out.
                    await asyncio.sleep(0.05)
                    continue
                if self._admits(address):
                    self._connections[connection] = address
                    handshakes.create_task(self._hand_over(connection, tls, http))
                else:
                    connection.close()

    def _admits(self, address: str) -> bool:
        try:
            self._allowance_of(address).spend(self._loop.time())
        except Refused:
            return False
        self._connections = {c: a for c, a in self._connections.items() if c.fileno() >= 0}
        callers = list(self._connections.values())
        return len(callers) < MOST_CONNECTIONS and callers.count(address) < MOST_FROM_ONE_ADDRESS

    async def _hand_over(
        self, connection: socket.socket, tls: ssl.SSLContext | None, http: web.Server
    ) -> None:
        # A browser breaks off the handshake in order to warn of the certificate.
        with suppress(OSError):
            transport, _handler = await self._loop.connect_accepted_socket(
                http, connection, ssl=tls, ssl_handshake_timeout=_IDLE if tls else None
            )
            transport.max_size = _READ_SIZE  # type: ignore[attr-defined]


def _listen_on_a_pair(
    host: str, first: int, earlier: tuple[int, int] | None
) -> tuple[socket.socket, socket.socket]:
    """With `first` at 0, the system picks both ports."""
    usual = [(port, port and port + 1) for port in range(first, first + 2 * PORTS_TRIED, 2)]
    for port, secure_port in [earlier, *usual] if earlier else usual:
        try:
            with ExitStack() as on_failure:
                plain = on_failure.enter_context(_listen(host, port))
                secure = _listen(host, secure_port)
                on_failure.pop_all()
                return plain, secure
        except OSError as error:
            # Windows reserves runs of ports for Hyper-V, and denies access to them.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    raise OSError(errno.EADDRINUSE, "Address already in use")


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
    if ip_address(address[0]).is_unspecified:  # A phone could not be sent to such an address.
        raise OSError(errno.EADDRNOTAVAIL, "Not one address")
    listener = socket.create_server(address, family=family)
    listener.setblocking(False)
    return listener
