from bot.features.help.commands import controls, help_command
from bot.transport.feature import Feature

FEATURE = Feature(commands=(help_command,), controls=controls)
