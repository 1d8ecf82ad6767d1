"""Addresses of services, invite links, and where a secret may be sent."""

import ipaddress
import re
from urllib.parse import urlsplit

from engine.core.data import GameError

_JOIN = "/join"


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def safe_url(given: str) -> str:
    """The address with no slash at its end. Raises GameError unless it is HTTPS, or HTTP on this machine."""
    try:
        url = urlsplit(given.strip())
        fits = url.scheme in ("http", "https") and url.port != 0 and re.fullmatch(r"[!-~]+", given.strip())
    except ValueError:
        fits = False
    if not fits or not url.hostname or "@" in url.netloc or url.query or url.fragment:
        raise GameError("The address must look like https://rooms.example.org or http://127.0.0.1:8750.")
    if url.scheme == "http" and not is_loopback(url.hostname):
        raise GameError(f"{url.hostname} is another machine, so its address must start with https://.")
    return f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}"


def invite_link(service: str, secret: str) -> str:
    """Browsers keep a fragment to themselves, so no proxy's log and no link preview gets the secret."""
    return f"{service}{_JOIN}#{secret}"


def read_invite(link: str) -> tuple[str, str]:
    """The service's address, and the invite's secret."""
    address, _, secret = link.strip().partition("#")
    if not address.endswith(_JOIN) or not re.fullmatch(r"[\w-]+", secret, re.ASCII):
        raise GameError("This is not a whole invite link. It looks like https://…/join#….")
    return safe_url(address.removesuffix(_JOIN)), secret


def service_of(credential: str) -> str:
    """The id of the service that an owner's credential belongs to. Empty if it is no such credential."""
    match = re.fullmatch(r"playbench\.([0-9a-f]{16})\.[\w-]{43}", credential, re.ASCII)
    return match[1] if match else ""
