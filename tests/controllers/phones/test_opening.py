"""Opening the server: its address and its ports, and each way that they fail."""

import errno
import socket
import subprocess
import sys
from contextlib import ExitStack, closing

import ifaddr
import pytest

from jungle_motion.controllers.phones import addresses, server, source
from jungle_motion.controllers.phones.addresses import Address, local_addresses
from jungle_motion.controllers.phones.messages import Join
from jungle_motion.controllers.phones.source import LOOK_EVERY, NOBODY_FOR, Phones
from jungle_motion.events import Connected, Lost, now


def test_the_likeliest_address_comes_first(monkeypatch):
    machine = {
        "lo": "127.0.0.1",
        "eth1": "169.254.3.4",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Network": "192.168.56.1",
        "tun0": "10.8.0.2",
        "eth2": "10.1.1.7",
        "eth0": "192.168.1.8",
        "wlp3s0": "192.168.1.20",
        "eth3": ("fe80::1", 0, 2),
    }
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in machine.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_is_up", lambda host: True)
    ranked = [address.adapter for address in local_addresses()]
    assert ranked[:3] == ["wlp3s0", "eth0", "eth2"]
    assert ranked[6:] == ["eth1"]


@pytest.mark.parametrize(
    ("vpn", "home"),
    [
        (("NordLynx", "10.5.0.2", 16), ("Wi-Fi", "172.20.10.3", 28)),
        (("NordLynx", "10.5.0.2", 16), ("Ethernet", "172.20.10.3", 28)),
        (("office", "192.168.77.2", 32), ("en0", "10.0.0.7", 24)),
        (("mesh", "100.96.0.2", 24), ("eth0", "10.20.0.7", 16)),
    ],
)
def test_a_vpn_of_any_name_comes_after_the_home_network(monkeypatch, vpn, home):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, bits, n)]) for n, ip, bits in (vpn, home)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_is_up", lambda host: True)
    assert [address.adapter for address in local_addresses()] == [home[0], vpn[0]]


@pytest.fixture
def wifi_is_down(monkeypatch):
    """Its old address, 192.168.1.20, cannot be bound. Any other stands for loopback."""
    bind = socket.socket.bind

    def bind_if_up(self, address):
        if address[0] == "192.168.1.20":
            raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
        bind(self, ("127.0.0.1", address[1]))

    monkeypatch.setattr(socket.socket, "bind", bind_if_up)


def test_the_old_address_of_an_adapter_that_is_down_is_passed_over(monkeypatch, wifi_is_down):
    machine = {"Wi-Fi": "192.168.1.20", "Ethernet": "192.168.1.8"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in machine.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert [address.adapter for address in local_addresses()] == ["Ethernet"]


def test_if_an_address_cannot_be_bound_the_next_is_served(told, monkeypatch, wifi_is_down):
    listed, ahead = [Address("192.168.1.20", "Wi-Fi"), Address("127.0.0.1", "Ethernet")], [0.0]
    monkeypatch.setattr(addresses, "local_addresses", lambda: listed)
    with closing(Phones(told.append, lambda: now() + ahead[0])) as phones:
        phones.open()
        first = phones.server
        ahead[0] += LOOK_EVERY + 1
        phones.search(True)
        assert (phones.host, phones.fault, phones.server) == ("127.0.0.1", None, first)


def test_nothing_heavy_is_loaded_until_phones_are_chosen():
    script = (
        "import sys, jungle_motion.ui.launch, jungle_motion.controllers.phones.source;"
        "sys.exit(any(name in sys.modules for name in ('aiohttp', 'cryptography', 'segno')))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_with_no_network_there_is_a_line_and_no_server(phones, monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", list)
    phones.open()
    assert [fault.problem for fault in phones.health().faults] == ["no-network"]
    assert (phones.url, phones.poll()) == (None, [])


def test_an_address_that_cannot_be_served_is_named(phones, monkeypatch):
    def lookup(host, *_rest):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", lookup)
    phones.open("nowhere.test")
    assert "nowhere.test" in phones.fault.cause


def test_the_server_never_listens_on_every_address(phones, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it listened"))
    phones.open("0.0.0.0")
    assert phones.fault.problem == "bad-address"


def test_a_port_in_use_gets_a_line(phones, told, monkeypatch):
    with ExitStack() as stack:
        busy = stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        monkeypatch.setattr(source, "PORT", busy)
        phones.open()
        assert phones.server.port > busy
        assert f"Port {busy} is in use, so phones come in by port {phones.server.port}." in told
        monkeypatch.setattr(server, "PORTS_TRIED", 1)
        phones.open()
        assert phones.fault.problem == "port-in-use"


def test_a_port_that_the_system_has_reserved_is_passed_over(phones, monkeypatch):
    listen = socket.create_server

    def reserving(address, **how):
        if address[1] == 7420:
            raise PermissionError(errno.EACCES, "Access denied")
        return listen((address[0], 0), **how)

    monkeypatch.setattr(socket, "create_server", reserving)
    monkeypatch.setattr(source, "PORT", 7420)
    phones.open()
    assert phones.server and not phones.fault


def test_closing_loses_the_phones_and_they_keep_their_names_after_a_restart(phones, handset):
    first = handset()
    phones.close()
    joined, lost = phones.poll()
    assert (type(joined), type(lost)) == (Connected, Lost)
    phones.roster = type(phones.roster)()
    phones.open()
    again = handset(join=False)
    again.secret = first.secret
    again.join()
    assert phones.poll()[0].controller == joined.controller


def test_the_server_stays_on_the_network_where_phones_sleep_and_returns_to_it(told, monkeypatch):
    theirs, likelier = Address("127.0.0.2", "eth0"), Address("127.0.0.3", "wlan0")
    networks, ahead = [theirs], [0.0]
    monkeypatch.setattr(addresses, "local_addresses", lambda: networks)
    with closing(Phones(told.append, lambda: now() + ahead[0])) as phones:
        phones.open()
        phones.roster.join("secret", Join(phones.roster.code), now())
        phones.search(False)
        hosts = []
        for present in ([likelier, theirs], [likelier], [likelier, theirs]):
            networks[:] = present
            ahead[0] += LOOK_EVERY + 1
            phones.poll()
            phones.search(True)
            hosts.append(phones.host)
    assert hosts == [theirs.host, likelier.host, theirs.host]


def test_when_nobody_arrives_it_says_what_may_be_in_the_way(told):
    ahead = [0.0]
    phones = Phones(told.append, lambda: now() + ahead[0])
    phones.open()
    assert phones.health().advice is None
    ahead[0] = NOBODY_FOR + 1
    assert "guest network" in phones.health().advice
    phones.close()


def test_without_a_working_cryptography_phones_still_tap(phones, handset, told, monkeypatch):
    monkeypatch.setitem(sys.modules, "jungle_motion.controllers.phones.certificate", None)
    phones.open()
    assert "tap but not swing" in told[-1]
    assert handset().tap("flip") == 200
