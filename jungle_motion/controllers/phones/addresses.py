"""The addresses at which a phone might reach this computer. Listing them sends no packet."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Adapters with such names lead to a tunnel, a container or a virtual machine.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx|podman|ppp|tap|u?tun|wg|zt)"
    r"|tailscale|tunnel|vbox|veth|virbr|virtual|vmnet|vpn|wireguard",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)
# Home routers hand out addresses from these ranges, the first most often.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_HOME_PREFIXES = range(22, 29)  # From a mesh's thousand addresses to a hotspot's sixteen.
_TUNNEL_PREFIX = 30  # A network this small has no room for guests.


@dataclass(frozen=True)
class Address:
    host: str
    adapter: str
    prefix: int = 24  # bits of the address that name its network


def local_addresses() -> list[Address]:
    """The likeliest to be on the guests' Wi-Fi comes first."""
    found = [
        Address(ip.ip, adapter.nice_name, ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback and _is_up(ip.ip)
    ]
    return sorted(found, key=_unlikelihood)


def _is_up(host: str) -> bool:
    """Windows still lists the old address of an adapter that is down, but will not bind to it."""
    try:
        with socket.socket() as probe:
            probe.bind((host, 0))
    except OSError:
        return False
    return True


def _unlikelihood(address: Address) -> tuple[int, ...]:
    """VPNs have too many names to list, so the size and the range of a network count too."""
    ip = IPv4Address(address.host)
    homes = [rank for rank, network in enumerate(_HOME_NETWORKS) if ip in network]
    return (
        ip.is_link_local,
        bool(_VIRTUAL.search(address.adapter)) or address.prefix >= _TUNNEL_PREFIX,
        not homes,
        not _WIRELESS.search(address.adapter),
        address.prefix not in _HOME_PREFIXES,
        *homes,
    )
