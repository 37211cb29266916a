"""A puzzle's board: the panel of a climbing game, with the other hand open."""

from dataclasses import replace

from msgspec import structs

from bot.base.i18n import Translator
from bot.base.markup import lines, small
from bot.engine.table import Chooser
from bot.features.games.boards import PUZZLE
from bot.features.games.climbing import panel as climbing
from bot.features.games.climbing.plays import play_name
from bot.features.games.climbing.situation import Laid, Situation, usual_situation
from bot.features.games.climbing.table import hand_line
from bot.features.games.puzzle.pictures import table_picture
from bot.ui.cards import card_names
from bot.ui.parts import Button, Picture, Style, action, row
from bot.ui.presenter import Parts, ScreenContext
from games.climbing.notation import PASS, pick
from games.doudizhu import legal_plays
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import ranks_of
from games.puzzle import DEFENDER, LEVELS, PLAYER, View


def panel(context: ScreenContext[View]) -> Parts:
    you, computer = context.players
    context = structs.replace(context, players=(you, computer._replace(name=context.t("Computer"))))
    t, view, now = context.t, context.view, situation(context)
    if view.winner is not None:
        return _ending(context, now)
    hand, *choosing, _ = climbing.panel(context, now, len(view.hand))
    assert isinstance(hand, Picture)
    top = table_picture(context, now)
    typing = climbing.typing_button(context, now)
    return (
        structs.replace(hand, strip=top, text=lines(top.text, hand_line(context))),
        *choosing,
        row(typing, Button(t("Give up"), action("resign", context.table_id)), context.more),
    )


def situation(context: ScreenContext[View]) -> Situation:
    t, view = context.t, context.view
    is_on_turn = view.turn == view.seat == PLAYER
    plays = legal_plays(view.hand, view.to_beat) if is_on_turn else []
    return replace(
        usual_situation(context, plays, may_pass=is_on_turn and view.to_beat is not None),
        hint=move_name(t, view, view.hint) if view.hint else "",
        has_hints=view.day is None,
        aside=t("Empty your hand first.") if view.history else t("Only one first play wins."),
    )


def move_name(t: Translator, view: View, move: str) -> str:
    if move == "hint":
        return t("Hint")
    return t("Pass|on a play") if move == PASS else play_name(t, play_of(ranks_of(pick(view.hand, move))))


def verdict(context: ScreenContext[View]) -> str:
    t, view = context.t, context.view
    if view.winner == PLAYER:
        return t("## 🎉 Solved!") + f" · {t('💡 assisted')}" * view.was_assisted
    if context.choosers[PLAYER] is Chooser.CLOCK:
        return t("### ⌛ Time ran out.")
    return t("### You gave up.") if view.cards_left[DEFENDER] else t("### The computer went out first.")


def _ending(context: ScreenContext[View], now: Situation) -> Parts:
    t, view, note = context.t, context.view, ""
    is_solved = view.winner == PLAYER
    if view.day:
        first = (
            Button(t("Share"), action("share day", context.table_id), Style.GO, "📣") if is_solved else None
        )
        onward = Button(t("Standings"), action(PUZZLE), Style.MAIN, "🧩")
        note = "" if is_solved else small(t("When the day is over, `/puzzle` has the answer."))
    else:
        first = None if is_solved else Button(t("Try again"), action("try again", context.table_id), Style.GO)
        if is_solved and view.grade + 1 in LEVELS:
            first = Button(t("Harder"), action("practise", view.grade + 1), Style.GO)
        onward = Button(t("Next puzzle"), action("practise", view.grade), Style.MAIN)
    laid = next((Laid(turn.seat, turn.cards) for turn in view.history[-1:] if turn.cards), None)
    return (
        table_picture(context, replace(now, laid=laid)),
        lines(verdict(context), hand_line(context), note),
        row(first, onward),
    )


def more(context: ScreenContext[View]) -> Parts:
    t = context.t
    turns = (
        t(
            "{label}: {value}",
            label=context.marked(turn.seat),
            value=card_names(t, turn.cards) or t("passed|on a play"),
        )
        for turn in context.view.history
    )
    return (lines(*turns),)
