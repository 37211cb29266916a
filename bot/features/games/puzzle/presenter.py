"""The puzzle's help, and its practice."""

from dataclasses import asdict

from bot.base.i18n import N_, Translator, out_of_date
from bot.base.markup import lines
from bot.engine import play, store
from bot.engine.transaction import new_seed
from bot.features.games.boards import PUZZLE
from bot.features.games.climbing.panel import modal_with_jokers
from bot.features.games.climbing.table import waiting_for
from bot.features.games.opening import open_table
from bot.features.games.puzzle.panel import more, move_name, panel, situation, verdict
from bot.features.games.puzzle.pictures import opening_picture
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Picture, action
from bot.ui.presenter import Caution, GamePresenter, Parts, ScreenContext
from games import puzzle
from games.cards import parse_cards
from games.game import LEAVE
from games.puzzle import LEVELS, Options, View

EXAMPLE = Options(parse_cards("3S KH KC"), parse_cards("4D 4C AD"))


def level_name(t: Translator, level: int) -> str:
    return t("level {level}/{count}", level=level, count=len(LEVELS))


def _rules(t: Translator) -> tuple[str, Picture]:
    text = t(
        "A Dou Dizhu ending with both hands open. You lead, and must empty your hand first. "
        "Only one first play wins, and the computer never errs.\n"
        "Below, a single loses to the ace. Lead the pair, which nothing beats, and then the 3."
    )
    return text, opening_picture(t, EXAMPLE)


def _details(t: Translator) -> str:
    return t(
        "- `/puzzle` is the same for the whole server, with one attempt a day and no hints. The quickest wins.\n"
        "- It rises from level 1 on Monday to level 7 on Sunday, and scores its level.\n"
        "- **Practise** has endless puzzles, with hints and second tries. They count on no board.\n"
        "- The plays are those of `/doudizhu`. When one side passes, the other may play anything."
    )


def _public(context: ScreenContext[View]) -> Parts:
    """Only a replay shows this."""
    return (waiting_for(context, situation(context)) if context.view.winner is None else verdict(context),)


def _before_giving_up(context: ScreenContext[View]) -> Caution:
    t = context.t
    cost = t("It counts as a loss, and you get no other attempt today.") if context.view.day else ""
    return Caution(lines(t("Give up this puzzle?"), cost), t("Give up"))


PRESENTER: GamePresenter[Options, View] = GamePresenter(
    game=puzzle.GAME,
    title=N_("Puzzle"),
    emoji="🧩",
    command=PUZZLE,
    variant=lambda t, options: (
        level_name(t, options.grade)
        + ("" if options.day else f" · {t('practice|a puzzle that is not scored')}")
    ),
    pitch=lambda t, options: t("Only one first play wins."),
    rules=_rules,
    further_rules={N_("More"): _details},
    move_name=move_name,
    public=_public,
    panel=panel,
    more=more,
    modal=modal_with_jokers,
    cautions={LEAVE: _before_giving_up},
    progress=lambda context: context.t("{count} left", count=context.view.cards_left[puzzle.PLAYER]),
    needs_lobby=lambda options: False,
    streak=N_("Days solved in a row."),
    start_action=action(PUZZLE),
)
controls = Controls()


@controls.handle("practise")
async def practise(request: Request, level: int) -> None:
    if level not in LEVELS:
        raise out_of_date()
    await _open_practice(request, await request.think(puzzle.compose, new_seed(), level))


@controls.handle("try again")
async def try_again(request: Request, table_id: str) -> None:
    table = await request.read(lambda tx: store.load(tx.connection, tx.guild_id, table_id))
    play.seat_of(table, request.person)
    if table.game is not puzzle.GAME or table.event_id:
        raise out_of_date()
    await _open_practice(request, table.options)


async def _open_practice(request: Request, options: Options) -> None:
    await open_table(request, PRESENTER, is_recorded=False, **asdict(options))
