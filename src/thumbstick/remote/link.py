"""A link that a phone can open: this computer's address, and a QR code for it.

Each library loads only when it is needed, so that importing this costs nothing.
"""

import re
import sys
from ipaddress import IPv4Address

from thumbstick.errors import UsageError

EVERY_NETWORK = "0.0.0.0"

# Networks of containers, virtual machines and VPNs, which a phone in the room is not on.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|hamachi|tailscale|tunnel|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_BLOCKS = " ▄▀█"  # by which halves are light: 2 for the upper, and 1 for the lower
_WHITE_ON_BLACK, _PLAIN = "\033[97;40m", "\033[0m"
_BORDER = 2  # squares of white, which a camera needs to find the code


def addresses() -> list[str]:
    """This computer's addresses on its networks. The likeliest to reach a phone comes first."""
    import ifaddr

    ranks: dict[str, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                ranks[str(address)] = (
                    bool(_VIRTUAL.search(adapter.nice_name)),
                    not address.is_private,
                    address.packed[3] == 1,  # the computer has made this network itself
                    address.packed[0] != 192,  # as most routers at home do
                )
    return sorted(ranks, key=ranks.__getitem__)


def address_for(host: str) -> str:
    """What a phone has to ask for, to reach a server that listens on `host`."""
    if host not in (EVERY_NETWORK, ""):
        return host
    if found := addresses():
        return found[0]
    raise UsageError(
        "this computer is on no network, so no phone can reach it: "
        "connect it to the phone's Wi-Fi or hotspot"
    )


def qr_matrix(text: str, border: int = 0) -> tuple[tuple[bool, ...], ...]:
    """The rows of a QR code, with True for each dark square."""
    import segno

    return tuple(tuple(map(bool, row)) for row in segno.make_qr(text).matrix_iter(border=border))


def print_qr(text: str) -> None:
    """Print a QR code that a phone can scan from the terminal."""
    if sys.stdout is None:  # a program that has no console
        return
    try:
        _BLOCKS.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        # This is a pipe on Windows, as in Git Bash. Coloured spaces need nothing but ASCII.
        import segno

        segno.make_qr(text).terminal(sys.stdout, border=_BORDER)
    else:
        # Windows's old console would print the codes for colours, but it is dark already.
        coloured = sys.stdout.isatty() and sys.platform != "win32"
        for line in _half_blocks(text):
            print(_WHITE_ON_BLACK + line + _PLAIN if coloured else line)
    sys.stdout.flush()


def _half_blocks(text: str) -> list[str]:
    """Each line has two rows, so that the code fits a small terminal and its squares are square."""
    rows = qr_matrix(text, _BORDER)
    lower_rows = *rows[1::2], (False,) * len(rows)
    return [
        "".join(_BLOCKS[2 * (not up) + (not down)] for up, down in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], lower_rows, strict=True)
    ]
