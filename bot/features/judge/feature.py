from bot.features.judge import commands, odds
from bot.transport.feature import Feature

FEATURE = Feature(commands=(odds.odds, commands.judge), controls=commands.controls)
