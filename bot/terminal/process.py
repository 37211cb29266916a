"""Running the bot as a process."""

import asyncio
import ctypes
import gc
import platform
import signal
import sys
from contextlib import suppress

import discord

from bot.app import create_bot
from bot.settings import Settings
from db import checks

TRIM_SECONDS = 10


def run(settings: Settings) -> None:
    """Until SIGTERM or Ctrl-C, after which what is in flight is finished."""
    if sys.platform == "win32":
        asyncio.run(_serve(settings))
    else:
        import uvloop

        uvloop.run(_serve(settings))


def _tune_memory() -> None:
    # The libraries' objects live for ever. Unfrozen, each full collection would walk them all.
    gc.freeze()
    gc.set_threshold(20_000)
    if platform.libc_ver()[0] == "glibc":
        _tune_allocator(ctypes.CDLL(None))


def _tune_allocator(glibc: ctypes.CDLL) -> None:
    """It would map and unmap every picture's memory, and keep a separate heap for each thread."""
    trim_threshold, mmap_threshold, arena_max = -1, -3, -8
    for option, value in ((trim_threshold, 8 << 20), (mmap_threshold, 2 << 20), (arena_max, 1)):
        glibc.mallopt(option, value)
    _keep_trimming(glibc)


def _keep_trimming(glibc: ctypes.CDLL) -> None:
    """Unasked, it gives back only the end of its heap, and never the holes that a busy spell leaves."""
    glibc.malloc_trim(0)
    asyncio.get_running_loop().call_later(TRIM_SECONDS, _keep_trimming, glibc)


async def _serve(settings: Settings) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # nobody here needs voice
    bot, stop = create_bot(settings), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    _tune_memory()
    async with bot:
        await bot.database.migrate()
        # Without this, a read-only database would fail only at the first move.
        await bot.database.write(0, checks.try_writing)
        running = asyncio.create_task(bot.start(settings.discord_token.get_secret_value()))
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
        finally:
            await bot.close()
            running.cancel()
            stopping.cancel()
