"""Opening the server: its address, its ports and its certificate, and each way that they fail."""

import socket
import ssl
import stat
import subprocess
import sys
from contextlib import ExitStack
from datetime import timedelta
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
import pytest
from cryptography import x509

from jungle_motion.controllers.phones import addresses, certificate, server, source
from jungle_motion.controllers.phones.addresses import local_addresses
from jungle_motion.controllers.phones.certificate import certificate_path
from jungle_motion.controllers.phones.source import NOBODY_FOR, Phones
from jungle_motion.events import Connected, Lost, now


def pem():
    return certificate_path("127.0.0.1").read_bytes()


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
    ranked = [address.adapter for address in local_addresses()]
    assert ranked[:3] == ["wlp3s0", "eth0", "eth2"]
    assert ranked[6:] == ["eth1"]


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


def test_it_never_listens_on_every_address(phones, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it listened"))
    phones.open("0.0.0.0")
    assert phones.fault.problem == "bad-address"


def test_a_port_in_use_gets_a_line(phones, told, monkeypatch):
    with ExitStack() as stack:
        busy = stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        monkeypatch.setattr(source, "PORT", busy)
        phones.open()
        assert phones.server.port > busy
        assert told == [f"Port {busy} is in use, so phones come in by port {phones.server.port}."]
        monkeypatch.setattr(server, "PORTS_TRIED", 1)
        phones.open()
        assert phones.fault.problem == "port-in-use"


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


def test_when_nobody_arrives_it_says_what_may_be_in_the_way(told):
    ahead = [0.0]
    phones = Phones(told.append, lambda: now() + ahead[0])
    phones.open()
    assert phones.health().advice is None
    ahead[0] = NOBODY_FOR + 1
    assert "guest network" in phones.health().advice
    phones.close()


def test_the_certificate_is_one_that_phones_accept_and_it_is_kept(phones, told):
    made = pem()
    parsed = x509.load_pem_x509_certificate(made)
    assert parsed.public_key().curve.name == "secp256r1"
    assert parsed.not_valid_after_utc - parsed.not_valid_before_utc <= timedelta(days=825)
    names = parsed.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert names.get_values_for_type(x509.IPAddress) == [ip_address("127.0.0.1")]
    phones.open()
    context = ssl.create_default_context(cafile=certificate_path("127.0.0.1"))
    address = ("127.0.0.1", urlsplit(phones.server.origins["https"]).port)
    with context.wrap_socket(socket.create_connection(address), server_hostname="127.0.0.1"):
        assert (pem(), told) == (made, [])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guards the whole profile instead")
def test_the_key_is_the_users_alone(phones):
    path = certificate_path("127.0.0.1")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o644)
    phones.open()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "damage",
    [
        lambda pem: b"",
        lambda pem: pem[:-100],
        lambda pem: pem[100:],
        lambda pem: pem.decode().encode("utf-16"),
        lambda pem: certificate._create("127.0.0.1")[:241] + pem[241:],
    ],
)
def test_a_damaged_certificate_gets_a_line_and_is_replaced(phones, handset, told, damage):
    certificate_path("127.0.0.1").write_bytes(damage(pem()))
    phones.open()
    assert ["damaged" in line for line in told] == [True]
    assert handset("https").tap("flip") == 200


def test_a_certificate_is_renewed_before_it_runs_out(phones, monkeypatch):
    old = pem()
    monkeypatch.setattr(certificate, "_MARGIN", timedelta(days=819))
    phones.open()
    assert pem() != old


def test_with_nowhere_to_keep_a_certificate_phones_still_tap(phones, handset, told, monkeypatch):
    monkeypatch.setenv("JUNGLE_MOTION_HOME", str(certificate_path("127.0.0.1")))
    phones.open()
    assert ["tap but not swing" in line for line in told] == [True]
    phone = handset()
    assert b'"securePort":null' in phone.request("GET", "/assets/setup.json")[1]
    assert phone.tap("flip") == 200
