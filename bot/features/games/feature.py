from discord.app_commands import Group

from bot.base.i18n import N_
from bot.features.games.registry import COMMANDS, CONTROLS, ODDS_COMMANDS
from bot.transport.feature import Feature

odds = Group(name="odds", description=N_("The true odds of any position"))
for command in ODDS_COMMANDS:
    odds.add_command(command)

FEATURE = Feature(commands=(*COMMANDS, odds), controls=CONTROLS)
