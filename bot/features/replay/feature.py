from bot.features.replay import commands
from bot.transport.feature import Feature

FEATURE = Feature(commands=(commands.replay,), controls=commands.controls)
