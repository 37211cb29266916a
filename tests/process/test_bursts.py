import asyncio

from benchmarks.loopback.process import until
from benchmarks.loopback.reading import controls
from benchmarks.loopback.sitting import Kind
from tests.process.play import dealt

EDIT_SECONDS = 0.4


async def test_moves_in_a_burst_share_their_redraws_and_the_last_is_shown(discord, bot):
    """Each move comes after the edit before it could have ended, so only the rest between edits can merge them."""
    sitting = await dealt(discord, Kind("niuniu", 5, {"mode": "showdown"}))
    discord.rest.delay = lambda: EDIT_SECONDS
    drawn_before = len(sitting.channel.history)

    for member in sitting.members:
        panel = sitting.screen(member)
        await discord.click(member, panel, controls(panel.content, "move")[0])
        await asyncio.sleep(1.25 * EDIT_SECONDS)

    await until(lambda: sitting.is_over)
    assert len(sitting.channel.history) - drawn_before < len(sitting.members)
