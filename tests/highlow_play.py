"""Playing high-low to a script, by peeking at the deck."""

from games.highlow.chances import calls_on, right_call


async def call(club, table, *, right, table_id=None):
    """Whoever is on turn calls, through any redraws, until it is decided. Returns who it was."""
    player = club.on_turn(table_id or table)
    while True:
        state = club.table(table_id or table).state
        proved = right_call(state.showing, state.deck[0])
        choice = next(c for c in calls_on(state.showing) if proved is None or (c is proved) == right)
        await club.press(player, table, choice.capitalize())
        if proved is not None:
            return player


async def bank(club, table, streak=1):
    for made in range(1, streak + 1):
        player = await call(club, table, right=True)
        await club.press(player, table, "Pass" if made == streak else "Keep going")
    return player


async def play_round(club, loser, *winners, **options):
    """A finished round in which `loser` calls wrong and the others bank one each."""
    table = await club.start("highlow", loser, *winners, **options)
    while club.table(table).is_open:
        await (call(club, table, right=False) if club.on_turn(table).id == loser.id else bank(club, table))
    return table
