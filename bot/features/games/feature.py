from bot.features.games import klondike
from bot.features.games.registry import COMMANDS
from bot.transport.feature import Feature

FEATURE = Feature(commands=COMMANDS, controls=klondike.controls)
