"""Running the bot as a process."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress

import discord

from bot.app import create_bot
from bot.settings import Settings


def run(settings: Settings) -> None:
    """Until SIGTERM or Ctrl-C, after which what is in flight is finished."""
    if sys.platform == "win32":
        asyncio.run(_serve(settings))
    else:
        import uvloop

        uvloop.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # nobody here needs voice
    bot, stop = create_bot(settings), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async with bot:
        await bot.database.migrate()
        # The libraries' objects live for ever. Unfrozen, each full collection would walk them all.
        gc.freeze()
        gc.set_threshold(20_000)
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
