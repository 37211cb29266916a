"""Which proxy, if any, stands between the bot and Discord."""

from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp

from bot.settings import Settings

UNUSABLE = "HTTPS_PROXY is ignored, because it is not an HTTP proxy. Write http://user:password@host:port."


def wanted_proxy(settings: Settings) -> str | None:
    """`HTTPS_PROXY`, unless `NO_PROXY` exempts Discord."""
    address = settings.https_proxy.get_secret_value().strip()
    if not address or proxy_bypass_environment("discord.com", {"no": settings.no_proxy}):
        return None
    return address if "://" in address else f"http://{address}"


def usable_proxy(settings: Settings) -> str | None:
    """The same, if it is of a kind that aiohttp can use. A SOCKS proxy is not."""
    address = wanted_proxy(settings)
    return address if address and address.lower().startswith(("http://", "https://")) else None


def cause_of(error: Exception) -> str:
    """Why a call failed, in words that never hold the proxy's address, since that may hold a password."""
    if isinstance(error, aiohttp.ClientResponseError):
        return f"{error.status} {error.message}"
    if isinstance(error, aiohttp.InvalidURL):
        return "its address cannot be read"
    return str(error) or type(error).__name__
