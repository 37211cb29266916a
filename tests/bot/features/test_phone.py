"""On a phone, the picture and the usual move's buttons are on screen together, in every phase of every game.

Each game has one function here, which yields its screens at their largest. To look at them, name a folder in
SHEETS, and each game's tallest screens are saved there as one picture.
"""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from bot.base.i18n import LANGUAGES, translator
from bot.features.games.registry import PRESENTERS
from bot.features.tables.pages import page_screen
from bot.features.tables.screens import panel_screen, public_screen
from bot.ui.parts import Button, Picture, Row, row, screen
from games import bluff, deal, doudizhu, highlow, klondike, niuniu
from games.bluff.ladder import cards_of
from games.game import Level
from games.highlow.chances import calls_on, right_call
from games.klondike.state import Advice
from tests.bot.features.test_largest import MANY, NOTICE, NOW, findings, lobby, set_state
from tests.browser import CHROMIUM
from tests.games.doudizhu.tables import after, playing
from tests.games.klondike.layouts import game_at
from tests.games.klondike.layouts import layout as position
from tests.phone import USUAL, Shot, measure

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on the PATH")

WIDEST_NAME = "龍" * 32
CASES = {}


def cases_of(game):
    def register(shots):
        CASES[game] = pytest.param(shots, id=game)
        return shots

    return register


def full_table(t, game, options):
    table = lobby(t, game, options)
    for seat in table.seats:
        seat.name = WIDEST_NAME
    return table


def shots_of(t, table, phase, usual=USUAL):
    """The table as it stands, and the panel of the seat that it waits for, with a notice."""
    if not table.game.private:
        yield Shot(f"{phase}, table", public_screen(table), usual)
    if PRESENTERS[table.game_name].panel and table.state is not None:
        seat = min(table.turns, default=0)
        yield Shot(f"{phase}, panel", panel_screen(table, seat, t, findings(table), t(NOTICE)), usual)


def played(t, table, name, choose, usual=USUAL):
    """A whole game, from its lobby to its result."""
    yield from shots_of(t, table, f"{name} lobby", usual)
    set_state(table, table.game.start(table.options, len(table.seats), table.key))
    while table.is_open:
        yield from shots_of(t, table, f"{name} {getattr(table.state, 'phase', 'playing')}", usual)
        seat = min(table.turns)
        set_state(table, table.game.play(table.state, seat, choose(table.state, seat)))
    yield from shots_of(t, table, f"{name} result", usual)


@cases_of("highlow")
def high_low_with_twenty(t):
    def right_then_wrong(state, seat):
        moves = highlow.GAME.legal_moves(state, seat)
        if highlow.PASS in moves:
            return highlow.PASS
        proved = right_call(state.showing, state.deck[0])
        return next((c for c in calls_on(state.showing) if (c is proved) == (seat % 5 == 0)), moves[0])

    for mode in highlow.Mode:
        yield from played(t, full_table(t, "highlow", highlow.Options(mode)), mode, right_then_wrong)


@cases_of("bluff")
def bluff_with_every_hand_at_the_cap(t):
    game = bluff.GAME
    for seats, deck, cap in ((4, 24, 5), (5, 24, 4), (7, 24, 3), (10, 32, 3)):
        table = full_table(t, "bluff", bluff.Options())
        del table.seats[seats:]
        yield from shots_of(t, table, f"{seats} seats, lobby")
        cards = cards_of(deck)
        hands = tuple(cards[seat * cap : (seat + 1) * cap] for seat in range(seats))
        full = replace(game.start(table.options, seats, table.key), hands=hands, turn=0)
        claimed = game.play(full, 0, "TTTAA")
        over = game.play(claimed, 1, bluff.CALL)
        reopened = replace(full, showdowns=over.showdowns)
        for phase, state in (("claim", claimed), ("after a call", reopened), ("result", over)):
            set_state(table, state)
            yield from shots_of(t, table, f"{seats} seats, {phase}")

    set_state(table, full)
    yield Shot("all claims", page_screen(table, 0, t, "claims"))


@cases_of("niuniu")
def niu_niu_with_ten(t):
    for mode, rules in zip(niuniu.Mode, ("special", "extended", "gnau"), strict=True):
        table = full_table(t, "niuniu", niuniu.Options(mode, niuniu.Rules(rules)))
        yield from played(t, table, mode, lambda state, seat: niuniu.GAME.legal_moves(state, seat)[-1])


@cases_of("doudizhu")
def dou_dizhu_from_a_hand_of_twenty(t):
    game = doudizhu.GAME

    def choose(state, seat):
        if state.phase is doudizhu.Phase.PLAYING:
            return game.computer(game.view(state, seat), Level.EASY, 0)
        return game.legal_moves(state, seat)[-1]

    for rules in doudizhu.Rules:
        yield from played(t, full_table(t, "doudizhu", doudizhu.Options(rules)), rules, choose)

    table = full_table(t, "doudizhu", doudizhu.Options())
    set_state(
        table,
        after(playing("333444555666789TJQ2B", "777888999TTTJJQKA", "3456JQQKKKAAA222R"), "33344455566678TJ"),
    )
    yield from shots_of(t, table, "the longest plays")

    table = full_table(t, "doudizhu", doudizhu.Options())
    state = game.start(table.options, 3, table.key)
    state = game.play(state, state.turn, "bid 3")
    set_state(table, replace(state, hint=game.legal_moves(state, state.turn)[-1]))
    yield from shots_of(t, table, "hint")


@cases_of("klondike")
def solitaire_with_the_most_moves_and_the_longest_column(t):
    most_moves = position(
        *("TH 9C 8H 7C 6H", "9H | JC", "TC | JH TS 9D 8C 7D", "KC QD", "KH | 8D", "QH | JS TD", "KD | 9S"),
        home="7S 5H 5C 6D",
        waste="6C",
        stock="JD KS 8S 7H QC QS",
    )
    longest_column = position(
        "AC 2C 3C 4C 5C 6C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS", "KC QD", waste="JC", stock="KD 7C"
    )
    advice = Advice(winnable_depth=0, hinting=True, answer=klondike.Winnability.UNWINNABLE)
    for name, laid_out in (("most moves", most_moves), ("longest column", longest_column)):
        state = game_at(laid_out, stock_seen=True, moves=MANY, advice=advice)
        table = full_table(t, "klondike", state.options)
        set_state(table, state)
        # The menus of other moves, whose ids hold "other", are for the rare move that no button makes.
        yield from shots_of(t, table, name, usual=r"(move\|(?!.*rewind)|advise\|.*hint|choose\|.*stock)")

    last_card = game_at(position("KS", home="QS KH KC KD"))
    set_state(table, klondike.GAME.play(last_card, 0, klondike.GAME.legal_moves(last_card, 0)[0]))
    yield from shots_of(t, table, "solved", usual=r"(share|solitaire)\|")


@cases_of("deal")
def deals_of_every_shape(t):
    for hands, cards in ((54, 1), (20, 2), (6, 9), (3, 17), (1, 54)):
        table = full_table(t, "deal", deal.Options(hands, cards))
        yield from played(
            t, table, f"{hands}x{cards}", lambda state, seat: deal.CLOSE if seat in state.shown else deal.SHOW
        )


def test_every_game_has_cases():
    assert CASES.keys() == PRESENTERS.keys()


def largest(shots):
    """Screens of one name with pictures of one size and as many buttons differ only in their words.

    So of each such kind, only the screens with the most text and the longest labels are measured.
    """
    kinds = {}
    for shot in shots:
        parts = shot.shown.parts
        shape = tuple(
            (part.scene.width, part.scene.height)
            if isinstance(part, Picture)
            else len(part.buttons)
            if isinstance(part, Row)
            else type(part)
            for part in parts
        )
        kinds.setdefault((shot.name, shape), []).append(shot)

    def text(shot):
        return sum(len(part) + 40 * part.count("\n") for part in shot.shown.parts if isinstance(part, str))

    def labels(shot):
        return sum(len(b.label) for part in shot.shown.parts if isinstance(part, Row) for b in part.buttons)

    return {
        id(shot): shot for kind in kinds.values() for shot in (max(kind, key=text), max(kind, key=labels))
    }.values()


@pytest.mark.parametrize("shots", CASES.values())
async def test_the_picture_and_the_usual_move_are_on_screen_together(shots, request):
    chosen = [
        replace(shot, name=f"{language} {shot.name}")
        for language in LANGUAGES
        for shot in largest(shots(translator(language)))
    ]
    measures = await measure(chosen, now=NOW)
    by_span = sorted(zip(measures, chosen, strict=True), key=lambda pair: pair[0].span)
    tallest = {each.name.partition(" ")[2]: (each, shot) for each, shot in by_span}
    if folder := os.environ.get("SHEETS"):
        sheet = Path(folder, f"{request.node.callspec.id}.png")
        await measure([shot for _, shot in tallest.values()], now=NOW, sheet=sheet)
    if too_tall := [str(each) for each, _ in tallest.values() if not each.fits]:
        pytest.fail("\n".join(too_tall), pytrace=False)


async def test_the_measure_notices_text_that_pushes_a_move_off_screen():
    _, picture = PRESENTERS["highlow"].rules(translator("en"))
    move, words = row(Button("Higher", "move|1")), "龍" * 900
    before, after = await measure(
        [Shot("before", screen(picture, words, move)), Shot("after", screen(picture, move, words))]
    )
    assert (before.fits, after.fits) == (False, True)
    assert before.height > before.span > 900 * 16 * 16 / 390  # Each character is a full square of 16 pixels.
