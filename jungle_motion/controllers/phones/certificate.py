"""The self-signed certificate that makes the page secure enough for a browser to give it motion.

It is kept between evenings, one for each address, so that a phone warns of it only once.
"""

import ssl
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import quote

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from jungle_motion.language import _
from jungle_motion.storage.folders import data_folder

_LIFE = timedelta(days=820)  # Apple refuses a certificate that lasts more than 825 days.
_MARGIN = timedelta(days=2)  # A phone's date may differ from this computer's.


def certificate_path(host: str) -> Path:
    return data_folder() / "certificates" / f"{quote(host, safe='')}.pem"


def tls_context(host: str, tell: Callable[[str], None]) -> ssl.SSLContext:
    """Makes a certificate if none is fit for use. Raises OSError if it cannot be saved."""
    path = certificate_path(host)
    try:
        if _is_current(x509.load_pem_x509_certificate(path.read_bytes())):
            path.chmod(0o600)
            return _load(path)
    except FileNotFoundError:
        pass
    except (ValueError, x509.InvalidVersion, ssl.SSLError):
        tell(
            _("The phones' certificate was damaged. There is a new one, so phones will warn again.")
        )
    _save(path, _create(host))
    return _load(path)


def _is_current(certificate: x509.Certificate) -> bool:
    first, last = certificate.not_valid_before_utc, certificate.not_valid_after_utc
    return first < datetime.now(UTC) < last - _MARGIN


def _load(path: Path) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    # Without a password, OpenSSL would ask the terminal for that of an encrypted key.
    context.load_cert_chain(path, password="")
    return context


def _create(host: str) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Jungle Motion")])
    start = datetime.now(UTC) - _MARGIN
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFE)
        .add_extension(x509.SubjectAlternativeName([_alternative_name(host)]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return private + certificate.public_bytes(pem)


def _alternative_name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def _save(path: Path, pem: bytes) -> None:
    """A temporary file is its owner's alone from the start, so the key is never open to others."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(pem)
    Path(draft.name).replace(path)
