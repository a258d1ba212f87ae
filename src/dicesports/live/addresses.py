"""Which of this computer's addresses the school's network is likeliest to reach."""

import re
import socket
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network
from typing import Any

import psutil

# Signs of a VPN, a hotspot or a virtual machine. Windows may call any of them "Ethernet 2".
NAMES = re.compile(
    r"^(br-|tun|utun|tap|wg|zt|ppp|ipsec|lxc|lxd)|\*|docker|veth|vbox|virbr|vmnet|vmware|virtual|bridge|vpn"
    r"|wireguard|tailscale|zerotier|bluetooth"
)
MAKERS = (  # how their hardware addresses begin
    "0a:00:27",  # VirtualBox
    "00:50:56:c0",  # VMware
    "00:05:9a",  # Cisco's VPN
    "02:50:41",  # GlobalProtect
    "00:09:0f",  # FortiClient
    "00:ff",  # OpenVPN
)
NETWORKS = (
    IPv4Network("192.168.137.1/32"),  # a Windows hotspot
    IPv4Network("192.168.56.1/32"),  # VirtualBox
    IPv4Network("10.211.55.2/32"),  # Parallels
    IPv4Network("100.64.0.0/10"),  # Tailscale and others
)
WIRELESS = re.compile(r"wi-?fi|^wl")


def _doubts(name: str, link: Any, links: Sequence[Any]) -> tuple[int, bool, bool]:
    """How many signs say that an address is not on the school's network; then what breaks a tie."""
    address = IPv4Address(link.address)
    signs = (
        bool(NAMES.search(name)),
        any(other.address.lower().replace("-", ":").startswith(MAKERS) for other in links),
        any(address in network for network in NETWORKS),
        link.netmask == "255.255.255.255",  # it has no neighbours
    )
    return sum(signs), not address.is_private, not WIRELESS.search(name)


def own_addresses() -> list[str]:
    """This computer's addresses, read from its interfaces, likeliest first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = {
        IPv4Address(link.address): _doubts(name.lower(), link, links)
        for name, links in psutil.net_if_addrs().items()
        for link in links
        if name in up and link.family == socket.AF_INET
    }
    ranked = sorted(found, key=lambda address: found[address])
    return [str(address) for address in ranked if not address.is_loopback and not address.is_link_local]
