from bot.engine.transaction import EventKind, Handlers
from bot.features.night import (
    commands,
    course,
    forfeits,
    host_controls,
    panels,
    prediction_controls,
    predictions,
    records,
    roster,
    screens,
    voiding,
)
from bot.features.night.night import Night
from bot.features.tables import feature as tables
from bot.transport.feature import Feature

FEATURE = Feature(
    commands=(commands.night_command,),
    controls=(*commands.controls, *host_controls.controls, *prediction_controls.controls),
    handlers=Handlers(
        event_kinds=[
            EventKind(
                Night,
                on_due=course.on_due,
                on_table_end=course.on_table_end,
                require_host=roster.require_host,
                erase_member=records.erase_player,
            )
        ],
        on_contest_changed=[forfeits.show_changes],
        on_void=[voiding.void],
        erase_member=[predictions.erase],
        export=[records.export_nights, predictions.export],
    ),
    screens={
        Night.kind: tables.SCREENS._replace(
            public=screens.public_screen, panel=panels.panel_screen, watch=panels.watch_screen
        )
    },
)
