from bot.engine.transaction import Handlers
from bot.features.admin import channels, commands, settings
from bot.features.admin.export import export_changes
from bot.transport.feature import Feature

FEATURE = Feature(
    admin_commands=(settings.settings, commands.stop, commands.export),
    controls=settings.controls,
    on_ready=channels.review_servers,
    on_server_joined=channels.review_server,
    on_channel_deleted=channels.drop_deleted,
    handlers=Handlers(export=[export_changes]),
)
