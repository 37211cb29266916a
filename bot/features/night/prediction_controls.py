"""The Predict button, and its private screen."""

from bot.base.i18n import Translator
from bot.base.markup import lines, small
from bot.engine import events
from bot.engine.transaction import Transaction
from bot.features.night import predictions, wording
from bot.features.night.night import Night
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.names import BRIEF, Player, name_of
from bot.ui.parts import Option, Screen, screen
from db.predictions import of_event

_LEADERS = 5

controls = Controls()


@controls.handle("night predict")
async def show_predictions(request: Request, night_id: str) -> None:
    """It has a message of its own, so that a player's panel stays their table."""
    shown = await request.read(
        lambda tx: _screen(tx, request.t, events.load(tx, night_id, Night), request.person.id)
    )
    await request.tell(shown)


@controls.handle("night pick")
async def pick(request: Request, night_id: str, round_number: int, menu: int) -> None:
    def work(tx: Transaction) -> Screen:
        night = events.load(tx, night_id, Night)
        predictions.predict(tx, night, request.person, round_number, wording.chosen_player(request))
        return _screen(tx, request.t, night, request.person.id)

    await request.show(await request.write(work))


def _screen(tx: Transaction, t: Translator, night: Night, user_id: int) -> Screen:
    made, players = of_event(tx.connection, tx.guild_id, night.id), wording.players_of(t, night)
    points = list(predictions.totals(night, made).items())
    shown = [(at, user, n) for at, (user, n) in enumerate(points) if at < _LEADERS or user == user_id]
    names = tx.names(user for _, user, _ in shown)
    standings = [
        f"`{1 + sum(other > n for _, other in points)}` {Player(name_of(t, names, user)).text(BRIEF)} · **{n}**"
        for _, user, n in shown
    ]
    coming = night.playing.number if night.playing else night.tables_opened
    own = next((each for each in made if (each.user_id, each.round) == (user_id, coming)), None)
    is_open = predictions.are_open(night)
    options = [
        Option(players[player].plain(marked=True), str(player), t("{points} points if right", points=prize))
        for player, prize in predictions.prizes(night, user_id).items()
    ]
    return screen(
        f"### 🔮 {t('Predictions')}",
        t(
            "Who will come first at their table in the next round? An outsider pays more, and nothing is staked."
        )
        if is_open
        else t("The cards are dealt, so it is too late. You can predict between rounds.") * night.is_open,
        own
        and t("You named **{name}**, for {points} points.", name=players[own.pick].text(), points=own.prize),
        *(
            wording.player_menus(t("Name a winner"), options, "night pick", night.id, coming)
            if is_open
            else ()
        ),
        small(t("You are playing, so you can name only yourself."))
        if is_open and night.number_of(user_id) in night.ready
        else None,
        lines(*standings),
    )
