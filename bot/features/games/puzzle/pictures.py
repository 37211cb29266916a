"""The defender's open hand, and under it the cards to beat. The player's hand is drawn as in any climbing game."""

from bot.base.i18n import Translator
from bot.base.markup import lines
from bot.features.games.climbing.situation import Situation
from bot.pictures.colours import MIST
from bot.pictures.scene import MARGIN, Align, Item, Label, Scene, centred_fan
from bot.pictures.sprites import SLOT, Size
from bot.ui.cards import Spread, card_names, hand_heading, spreads_scene
from bot.ui.names import roster
from bot.ui.parts import Picture
from bot.ui.presenter import ScreenContext
from games.puzzle import DEFENDER, PLAYER, Options, View

_WIDTH = 520
_HAND_TOP = 44
_LAID_TOP = _HAND_TOP + Size.SMALL.height + 2 * MARGIN
_STEP, _LAID_STEP = 64, 48


def table_picture(context: ScreenContext[View], now: Situation) -> Picture:
    """It keeps its size from move to move, so no button shifts."""
    t, other = context.t, context.view.other
    computer, left = context.players[DEFENDER], t("{count} left", count=len(other))
    items: list[Item] = [
        *hand_heading(computer, left, MARGIN, _HAND_TOP, _WIDTH - 2 * MARGIN),
        *centred_fan(other, _WIDTH, _HAND_TOP, _STEP),
    ]
    if now.laid:
        laid = centred_fan(now.laid.cards, _WIDTH, _LAID_TOP, _LAID_STEP)
        note = t("You") if now.laid.seat == PLAYER else computer.name
    else:
        laid, note = centred_fan([SLOT], _WIDTH, _LAID_TOP), now.last_moves[DEFENDER].note
    if note and (room := laid[0].x - 2 * MARGIN) >= Size.SMALL.width:
        items.append(
            Label(note, room + MARGIN, _LAID_TOP + Size.SMALL.height // 2, 24, MIST, Align.RIGHT, room)
        )
    facts = t("Computer's hand: {cards}", cards=card_names(t, other) or "–")
    return Picture(Scene(_WIDTH, _LAID_TOP + Size.SMALL.height + MARGIN, (*items, *laid)), facts, facts)


def opening_picture(t: Translator, options: Options) -> Picture:
    """A puzzle as it is set."""
    you, computer = roster([t("You"), t("Computer")])
    facts = lines(
        t("Computer's hand: {cards}", cards=card_names(t, options.other)),
        t("Your hand: {cards}", cards=card_names(t, options.hand)),
    )
    return Picture(
        spreads_scene([Spread(computer, (options.other,)), Spread(you, (options.hand,))]), facts, facts
    )
