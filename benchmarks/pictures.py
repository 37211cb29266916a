"""Each game's table picture: time and size, against saving the same picture as an RGB PNG; and the fonts' memory."""

import io
from functools import partial
from itertools import cycle, islice
from random import Random

import psutil
from PIL import Image

from benchmarks.timing import median_ms
from bot.base.i18n import ENGLISH, translator
from bot.features.games.registry import PRESENTERS
from bot.pictures.lettering import drawable, letter_mask
from bot.pictures.render import band, painted, render
from bot.pictures.scene import Scene
from bot.ui.names import roster
from bot.ui.parts import Picture
from bot.ui.presenter import ScreenContext
from games import klondike, puzzle
from games.registry import GAMES, AnyGame

NAMES = ("Alice", "阿明", "Zoë", "김민준", "Дмитрий", "Łukasz", "Christopher", "さくら", "Sam 🎲", "陳小美")
MOVES = {"highlow": 1, "niuniu": 10, "deal": 3, "doudizhu": 8, "klondike": 60}
OPTIONS = {"klondike": klondike.Options(number=1), "puzzle": puzzle.compose("key", 4)}


def scene_of(game: AnyGame) -> Scene:
    """With every seat taken, some moves into the game. Of solitaire's board, the columns."""
    options = OPTIONS.get(game.name) or game.options()
    seats, random = game.seats(options)[-1], Random(0)
    state = game.start(options, seats, "key")
    for _ in range(MOVES.get(game.name, 2)):
        if waiting := game.waiting(state):
            moves = [
                move for move in game.legal_moves(state, min(waiting)) if move not in ("give up", "restart")
            ]
            state = game.play(state, min(waiting), random.choice(moves))
    look, outcome = PRESENTERS[game.name], game.outcome(state)
    context = ScreenContext(
        translator(ENGLISH),
        game.view(state, 0),
        "T",
        roster(list(islice(cycle(NAMES), seats))),
        [None] * seats,
        not outcome,
        0,
        1,
        None,
        outcome.standings if outcome else (),
        choosers=[None] * seats,
        made_for=[{}] * seats,
        withheld=[None] * seats,
    )
    parts = look.panel(context) if game.private and look.panel else look.public(context)
    return next(part.scene for part in parts if isinstance(part, Picture))


def afresh(scene: Scene) -> None:
    """As at a table that has not been drawn lately."""
    band.cache_clear()
    painted.cache_clear()
    render(scene)


def save_as_png(image: Image.Image) -> None:
    image.save(io.BytesIO(), "PNG")


def fonts_megabytes() -> float:
    """What the process grows by when it first draws the names."""
    before = psutil.Process().memory_info().rss
    for character in drawable("".join(NAMES)):
        letter_mask(character, 28)
    return (psutil.Process().memory_info().rss - before) / 1e6


def main() -> None:
    print(f"The fonts take {fonts_megabytes():.1f} MB.")
    print(f"{'game':10}{'pixels':>10}{'ms':>7}{'again':>7}{'KB':>7}{'RGB PNG ms':>12}{'ratio':>7}")
    for game in GAMES.values():
        scene = scene_of(game)
        ours, again = (median_ms(partial(draw, scene), 100) for draw in (afresh, render))
        file, size = render(scene), f"{scene.width}x{scene.height}"
        plain = median_ms(partial(save_as_png, Image.open(io.BytesIO(file)).convert("RGB")), 10)
        print(
            f"{game.name:10}{size:>10}{ours:7.2f}{again:7.2f}{len(file) / 1000:7.1f}{plain:12.1f}{plain / ours:7.0f}"
        )


if __name__ == "__main__":
    main()
