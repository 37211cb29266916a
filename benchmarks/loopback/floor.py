"""A bare discord.py client that answers everything with one message and one picture.

It reads `floor.json` (components) and `floor.png`: `python -m benchmarks.loopback.floor PORT [stock|lean]`.
The stock one sends through discord.py's usual calls. The lean one sends as the bot does, so no bot on this
transport could be faster. Neither hears the echo of its edits, which the bot must.
"""

import json
import os
import sys
from io import BytesIO
from pathlib import Path
from typing import Any

import discord

from benchmarks.loopback.wiring import point_at
from bot.transport.calls import skip_clicked_components, with_interaction
from bot.transport.layout import Payload
from bot.ui.parts import Download

PICTURE = "floor.png"


class Fixed(discord.ui.LayoutView):
    def __init__(self, components: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


class Floor(discord.Client):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._view = Fixed(json.loads(Path("floor.json").read_bytes()))
        self._picture = Path(PICTURE).read_bytes()

    async def on_ready(self) -> None:
        print("Ready", flush=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        file = discord.File(BytesIO(self._picture), PICTURE)
        if interaction.message is None:
            await interaction.response.send_message(view=self._view, file=file)
        else:
            await interaction.response.edit_message(view=self._view, attachments=[file])


class LeanFloor(Floor):
    def __init__(self) -> None:
        super().__init__()
        skip_clicked_components(self)
        self._message = {
            "flags": discord.MessageFlags(components_v2=True).value,
            "components": self._view.to_components(),
            "attachments": [{"id": 0, "filename": PICTURE}],
        }

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        replies = discord.InteractionResponseType
        kind = replies.channel_message if interaction.message is None else replies.message_update
        payload = Payload({"type": kind.value, "data": self._message}, [Download(PICTURE, self._picture)])
        path = f"/interactions/{interaction.id}/{interaction.token}/callback"
        await with_interaction(self, "POST", path, interaction.token, payload)


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    client = LeanFloor() if sys.argv[2:] == ["lean"] else Floor()
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
