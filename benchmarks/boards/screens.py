"""The processor time of every board, `/stats` and `/penalties`, from the first query to the finished pictures."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.boards import history
from benchmarks.boards.history import BUSIEST, ORDINARY
from benchmarks.loopback import storage
from bot.base.clock import Period
from bot.base.i18n import ENGLISH, translator
from bot.engine.transaction import Transaction
from bot.features.leaderboards.board_screens import ALL, Choice
from bot.features.leaderboards.commands import draw_board, draw_stats
from bot.features.penalties.debt_commands import read_ledger
from bot.features.penalties.debt_screens import ledger_screen
from bot.pictures.render import band, render
from bot.pictures.sprites import line_sprite
from bot.ui.parts import Screen, images

RUNS = 9
Draw = Callable[[Transaction], Screen]


def _views() -> Iterator[tuple[str, str, Draw]]:
    """Each with its kind and its name."""
    t = translator(ENGLISH)

    def ledger(tx: Transaction, member: int, is_history: bool) -> Screen:
        return ledger_screen(t, read_ledger(tx, member, "", is_history, 0), ORDINARY)

    for game, period in product((ALL, "doudizhu"), Period):
        for by in Choice(ORDINARY, game).measures:
            choice = Choice(ORDINARY, game, period, by)
            yield "boards", f"{game}, {period}, {by}", partial(draw_board, t=t, choice=choice)
    members = {"an ordinary member": ORDINARY, "the busiest member": BUSIEST}
    for name, member in members.items():
        yield "/stats", name, partial(draw_stats, t=t, user_id=member, name="Player")
    for (name, member), is_history in product({"everyone": 0, **members}.items(), (False, True)):
        label = f"{name}, {'history' if is_history else 'owed'}"
        yield "/penalties", label, partial(ledger, member=member, is_history=is_history)


def _cpu_ms(draw: Draw, tx: Transaction) -> float:
    line_sprite.cache_clear()  # no two members have the same chart
    band.cache_clear()
    started = time.thread_time()
    for _, picture in images(draw(tx).parts):
        render(picture.scene)
    return 1000 * (time.thread_time() - started)


def report(small: Path, large: Path) -> None:
    """The two databases take turns, so that a change in the machine's speed touches both."""
    kinds: defaultdict[str, dict[str, list[float]]] = defaultdict(dict)
    with ExitStack() as stack:
        both = [
            history.transaction(stack.enter_context(storage.reading(f"sqlite:///{f}")))
            for f in (small, large)
        ]
        for kind, name, draw in _views():
            runs = [[_cpu_ms(draw, tx) for tx in both] for _ in range(RUNS)]
            kinds[kind][name] = [statistics.median(times) for times in zip(*runs, strict=True)]
    for kind, views in kinds.items():
        smalls, larges = zip(*views.values(), strict=True)
        growths = {name: after / before for name, (before, after) in views.items()}
        worst = max(growths, key=growths.__getitem__)
        print(
            f"{kind} ({len(views)} views): {min(smalls):.1f} to {max(smalls):.1f} ms, then {min(larges):.1f} to "
            f"{max(larges):.1f} ms; grew most: {growths[worst]:.2f} times ({worst})"
        )
