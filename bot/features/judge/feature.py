from bot.features.judge import commands
from bot.transport.feature import Feature

FEATURE = Feature(commands=(commands.judge,), controls=commands.controls)
