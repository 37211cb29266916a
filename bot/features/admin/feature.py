from bot.engine.transaction import Handlers
from bot.features.admin import commands, settings
from bot.features.admin.export import export_changes
from bot.transport.feature import Feature

FEATURE = Feature(
    admin_commands=(settings.settings, commands.stop, commands.export),
    controls=settings.controls,
    handlers=Handlers(export=[export_changes]),
)
