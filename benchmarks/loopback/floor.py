"""A bare discord.py client that answers everything with one message and one picture.

It reads `floor.json` (components) and `floor.png`: `python -m benchmarks.loopback.floor PORT`.
"""

import json
import os
import sys
from io import BytesIO
from pathlib import Path
from typing import Any

import discord

from benchmarks.loopback.wiring import point_at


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
        self._picture = Path("floor.png").read_bytes()

    async def on_ready(self) -> None:
        print("Ready", flush=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        file = discord.File(BytesIO(self._picture), "cards0.png")
        if interaction.message is None:
            await interaction.response.send_message(view=self._view, file=file)
        else:
            await interaction.response.edit_message(view=self._view, attachments=[file])


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    Floor().run(os.environ["DISCORD_TOKEN"], log_handler=None)
