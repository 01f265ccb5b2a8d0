"""The addresses at which a phone might reach this computer. Listing them sends no packet."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Adapters with such names lead to a tunnel, a container or a virtual machine.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx|podman|ppp|tap|u?tun|wg|zt)"
    r"|tailscale|vbox|veth|virbr|virtual|vmnet|vpn|wireguard",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)
# Home routers hand out addresses from these ranges, the first most often.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


@dataclass(frozen=True)
class Address:
    host: str
    adapter: str


def local_addresses() -> list[Address]:
    """The likeliest to be on the guests' Wi-Fi comes first."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=_unlikelihood)


def _unlikelihood(address: Address) -> tuple[bool, bool, int, bool]:
    ip = IPv4Address(address.host)
    homes = (rank for rank, network in enumerate(_HOME_NETWORKS) if ip in network)
    return (
        ip.is_link_local,
        bool(_VIRTUAL.search(address.adapter)),
        next(homes, len(_HOME_NETWORKS)),
        not _WIRELESS.search(address.adapter),
    )
