from bot.features.help.commands import controls, greet, help_command
from bot.transport.feature import Feature

FEATURE = Feature(commands=(help_command,), controls=controls, on_server_joined=greet)
