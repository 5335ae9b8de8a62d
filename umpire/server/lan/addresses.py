"""What this machine is called on its networks. The interfaces are listed; nothing is sent."""

import re
import socket
import subprocess
import sys
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vmnet|vboxnet|tun|utun|tailscale|wg")
# Windows names an adapter by a GUID, and describes it in words.
_VIRTUAL_ON_WINDOWS = re.compile(r"Hyper-V|VirtualBox|VMware|TAP-|Wintun|WireGuard|Tailscale|VPN|Bluetooth")


def local_name(hostname: str | None = None) -> str:
    """The name that Bonjour or Avahi announces."""
    label = (_announced_name() if hostname is None else hostname).partition(".")[0].lower()
    return f"{re.sub(r'[^a-z0-9]+', '-', label)[:63].strip('-') or 'umpire'}.local"


def _announced_name() -> str:
    # A Mac takes its host name from each network's DHCP. Its Bonjour name is a separate setting, and may be unset.
    if sys.platform == "darwin":
        answer = subprocess.run(["/usr/sbin/scutil", "--get", "LocalHostName"], capture_output=True, text=True)
        if answer.returncode == 0:
            return answer.stdout.strip()
    return socket.gethostname()


def reachable_addresses(host: str) -> list[IPv4Address]:
    """Those of a server that listens on `host`. There is at least one."""
    try:
        bound = IPv4Address(host)
    except ValueError:
        bound = IPv4Address(0)
    return (local_addresses() or [IPv4Address("127.0.0.1")]) if bound.is_unspecified else [bound]


def local_addresses() -> list[IPv4Address]:
    """The one that phones are likeliest to reach comes first, and the loopback last."""
    found = [
        (IPv4Address(each.ip), bool(_VIRTUAL.match(adapter.name) or _VIRTUAL_ON_WINDOWS.search(adapter.nice_name)))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0].is_loopback, pair[0].is_link_local, pair[1], not pair[0].is_private))
    return list(dict.fromkeys(address for address, _ in found))
