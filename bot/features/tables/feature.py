from bot.engine.event import Event
from bot.engine.transaction import Handlers
from bot.features.tables import (
    cautions,
    commands,
    controls,
    host_controls,
    newcomers,
    pages,
    reference,
    screens,
)
from bot.transport.feature import Feature
from bot.transport.live.delivery import Screens

SCREENS = Screens(
    public=screens.own_public_screen,
    panel=screens.own_panel_screen,
    watch=screens.watch_screen,
    stopped_watching=screens.stopped_watching_screen,
    lapsed=screens.lapsed_screen,
    calculation=screens.calculation,
    reminder=screens.reminder_screen,
    moved=screens.moved_screen,
)


FEATURE = Feature(
    commands=(commands.table, commands.verify),
    controls=[
        control
        for module in (controls, cautions, host_controls, pages, reference, commands)
        for control in module.controls
    ],
    handlers=Handlers(
        on_seated=[reference.note_text_reader, newcomers.note_newcomer],
        export=[reference.export_text_readers],
    ),
    screens={
        None: SCREENS,
        Event.kind: SCREENS._replace(
            public=screens.damaged_screen, panel=screens.damaged_screen, watch=screens.damaged_screen
        ),
    },
)
