"""A logged move in words. Each game's function gets the state that the move was made in."""

from collections.abc import Callable
from typing import Any

from bot.base.i18n import N_, Translator
from bot.base.markup import capitalised
from bot.features.games.bluff.claims import claim_name
from bot.features.games.doudizhu.moves import move_name as doudizhu_move_name
from bot.features.games.doudizhu.moves import play_name
from bot.features.games.highlow.calls import CALL_NAMES
from bot.features.games.klondike.panel import move_name as klondike_move_name
from games import bluff, deal, doudizhu, highlow, klondike, niuniu
from games.bluff.state import State as BluffState
from games.game import JOIN, LEAVE
from games.registry import AnyGame

_ANY_GAME = {JOIN: N_("Join"), LEAVE: N_("Leave")}
_ADVISERS = {"hint": N_("Hint"), "check": N_("Can I still win?")}
_HIGHLOW: dict[str, str] = {
    highlow.KEEP_GOING: N_("Keep going"),
    highlow.PASS: N_("Pass"),
    highlow.BANK: N_("Bank the pot"),
}
_KLONDIKE = {
    klondike.UNDO: N_("Undo"),
    klondike.RESTART: N_("Restart"),
    klondike.REWIND: N_("Go back to where I could"),
    klondike.GIVE_UP: N_("Give up"),
}
_DEAL = {
    deal.SHOW: N_("Show my hand"),
    deal.TURN_KITTY: N_("Turn the kitty"),
    deal.CLOSE: N_("Show all and close"),
}


def move_name(t: Translator, game: AnyGame, state: Any, seat: int, move: str) -> str:
    if move == LEAVE and game.private:
        return t("Give up")
    if move in _ANY_GAME:
        return t(_ANY_GAME[move])
    if (adviser := move.partition(" ")[0]) in game.advisers:
        return t(_ADVISERS[adviser])
    return capitalised(_NAMERS[game.name](t, state, seat, move))


def _highlow(t: Translator, state: object, seat: int, move: str) -> str:
    return t(_HIGHLOW.get(move) or CALL_NAMES[highlow.Call(move)])


def _niuniu(t: Translator, state: object, seat: int, move: str) -> str:
    if move == niuniu.REVEAL:
        return t("Reveal")
    kind, amount = move.split()
    if kind == "bet":
        return t("Bet {bet}", bet=amount)
    return t("bid ×{bid}", bid=amount) if int(amount) else t("No bid")


def _bluff(t: Translator, state: BluffState, seat: int, move: str) -> str:
    if move == bluff.CALL:
        return t("Call bluff")
    return claim_name(t, bluff.read_claim(move, bluff.GAME.view(state, seat).deck))


def _doudizhu(t: Translator, state: doudizhu.State, seat: int, move: str) -> str:
    """The log holds a move as it was typed, so the rules are asked what it meant."""
    game = doudizhu.GAME
    after = game.play(state, seat, move)
    if state.phase is doudizhu.Phase.PLAYING:
        play = after.history[-1].play
        return play_name(t, play) if play else t("Pass|on a play")
    meant = next(each for each in game.legal_moves(state, seat) if game.play(state, seat, each) == after)
    return doudizhu_move_name(t, game.view(state, seat), meant)


def _klondike(t: Translator, state: object, seat: int, move: str) -> str:
    if move in _KLONDIKE:
        return t(_KLONDIKE[move])
    parsed = klondike.Move.parse(move)
    name = klondike_move_name(t, parsed)
    is_picked = parsed.card is not None and parsed.source is klondike.Pile.STOCK
    return t("{move}, from the stock", move=name) if is_picked else name


_NAMERS: dict[str, Callable[[Translator, Any, int, str], str]] = {
    highlow.GAME.name: _highlow,
    niuniu.GAME.name: _niuniu,
    bluff.GAME.name: _bluff,
    doudizhu.GAME.name: _doudizhu,
    klondike.GAME.name: _klondike,
    deal.GAME.name: lambda t, state, seat, move: t(_DEAL[move]),
}
