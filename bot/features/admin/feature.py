from bot.engine.transaction import Handlers
from bot.features.admin import channels, commands, export, settings, voiding
from bot.transport.feature import Feature

FEATURE = Feature(
    admin_commands=(settings.settings, commands.stop, voiding.void, export.export),
    controls=(*settings.controls, *voiding.controls),
    on_ready=channels.review_servers,
    on_server_joined=channels.review_server,
    on_channel_deleted=channels.drop_deleted,
    timers={export.TIMER: export.send_export},
    handlers=Handlers(export=[export.export_changes]),
)
