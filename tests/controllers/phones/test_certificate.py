"""The certificate: one that phones accept, kept privately, and replaced when it is unfit."""

import socket
import ssl
import stat
import sys
from datetime import timedelta
from ipaddress import ip_address
from urllib.parse import urlsplit

import pytest

x509 = pytest.importorskip("cryptography.x509", exc_type=ImportError)
certificate = pytest.importorskip("jungle_motion.controllers.phones.certificate")
certificate_path = certificate.certificate_path


def pem():
    return certificate_path("127.0.0.1").read_bytes()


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
