from bot.engine.transaction import Handlers
from bot.features.tables import cautions, commands, controls, host_controls, pages, reference, screens
from bot.transport.feature import Feature
from bot.transport.live.delivery import TableScreens

SCREENS = TableScreens(
    public=screens.public_screen,
    panel=screens.panel_screen,
    no_seat=screens.no_seat_screen,
    lapsed=screens.lapsed_screen,
    study=screens.study,
    nudge=screens.nudge_screen,
    moved=screens.moved_screen,
)


FEATURE = Feature(
    commands=(commands.table, commands.verify),
    controls=[
        control
        for module in (controls, cautions, host_controls, pages, reference, commands)
        for control in module.controls
    ],
    handlers=Handlers(export=[reference.export_text_readers]),
    table_screens={None: SCREENS},
)
