"""The columns of a penalty file: what people call them, and what they write in them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from bot.base.i18n import Refusal
from bot.base.spreadsheets import unguarded, write_csv
from bot.features.games.boards import DAILY
from bot.features.games.registry import PRESENTERS
from bot.features.penalties.entries import GAMES_WITH_PENALTIES, WEIGHTS, Entry, Severity, checked


def _meanings(words: Mapping[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, spellings in words.items() for word in (meaning, *spellings.split())}


COLUMNS = _meanings(
    {
        "text": "penalty penalties penaltytext forfeit forfeits dare dares punishment punishments task challenge "
        "content question questions prompt prompts truth truths item items entry entries "
        "问题 問題 题目 題目 真心话 真心話 "
        "惩罚 懲罰 内容 內容 惩罚内容 懲罰內容 处罚 處罰 文本 文字 大冒险 大冒險",
        "description": "描述",
        "severity": "level difficulty tier intensity howbad "
        "程度 严重程度 嚴重程度 等级 等級 难度 難度 轻重 輕重 级别 級別",
        "weight": "chance odds frequency howoften 权重 權重 概率 機率",
        "games": "game appliesto 游戏 遊戲 适用游戏 適用遊戲",
        "enabled": "active on 启用 啟用",
        "role": "身份组 身分組",
        "minutes": "分钟 分鐘",
    }
)
SEVERITIES = _meanings(
    {
        "light": "easy low mild 轻 輕 轻度 輕度 轻微 輕微 低 简单 簡單",
        "medium": "med normal moderate mid 中 中度 中等 普通",
        "heavy": "hard high severe harsh 重 重度 严重 嚴重 高 困难 困難",
    }
)
GAMES = _meanings(
    {name: " ".join(each.aliases) for name, each in PRESENTERS.items() if name in GAMES_WITH_PENALTIES}
    | {"": "all any allgames 全部 所有", DAILY: "dailyrace 每日挑战 每日挑戰"}
)
_ANSWERS = _meanings({"yes": "y true on 1 x 是 开 開", "no": "n false off 0 否 关 關"})
_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0+)?")
_ROLE = re.compile(r"(?:<@&)?(\d{1,19})>?")
_WORDS = re.compile(r"\d+(?:\.\d+)?|惩罚|懲罰|(?:(?!惩罚|懲罰)[^\W\d_])+")
_NO_TEXT = re.compile(r"#[A-Z/0]+[!?]|#N/A|.*\ufffd.*", re.DOTALL)
"""A spreadsheet's error, or bytes that were no letter."""
HEADER = ("text", "severity", "weight", "games", "enabled", "role", "minutes")


def word(cell: str) -> str:
    """Only the letters and digits, so that case, spaces and punctuation do not matter. No name is long."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", cell[:100]).casefold()))


def column_named(cell: str) -> str | None:
    return COLUMNS.get(word(re.split(r"[(（]", cell[:100])[0]))


def number_in(cell: str) -> int | None:
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell).strip())
    return int(found[1]) if found else None


def games_in(cell: str) -> tuple[str, ...] | None:
    named = [word(part) for part in re.split(r"[,;/|、，；+&]", cell)]
    if not all(name in GAMES for name in named):
        named = [word(part) for part in cell.split()]
    return (
        tuple(GAMES[name] for name in named if GAMES[name]) if all(name in GAMES for name in named) else None
    )


def _words(cell: str) -> list[str]:
    """Without those that only say “penalties”."""
    words = _WORDS.findall(unicodedata.normalize("NFKC", cell[:100]).casefold())
    return [each for each in words if COLUMNS.get(each) != "text"]


def is_severity(cell: str) -> bool:
    """Whether it says a severity and nothing else, as `easy`, `HARD PENALTIES` and `Level 2` do."""
    match _words(cell):
        case [name] if name in SEVERITIES:
            return True
        case [name, level] if COLUMNS.get(name) == "severity":
            return level[0].isdigit() or level in SEVERITIES
    return False


def is_number(cell: str) -> bool:
    return number_in(cell.rstrip(".)")) is not None


def is_games(cell: str) -> bool:
    return bool(word(cell)) and games_in(cell[:100]) is not None


def severity_named_in(heading: str) -> Severity | None:
    """`Easy ones` and `轻度惩罚` give light. None if the heading names no severity, or several."""
    named = {SEVERITIES[each] for each in _words(heading) if each in SEVERITIES}
    return Severity[named.pop().upper()] if len(named) == 1 else None


def guess_severities(values: Collection[str]) -> dict[str, Severity | None]:
    """A word has its meaning or None. A number has its place on a scale that spans at least three."""
    guesses = {value: severity_named_in(value) for value in values}
    words = {value: [each for each in _words(value) if COLUMNS.get(each) != "severity"] for value in values}
    numbers = {value: float(w[0]) for value, w in words.items() if len(w) == 1 and w[0][0].isdecimal()}
    low = min([1, *numbers.values()])
    span = max([low + 2, *numbers.values()]) - low
    return guesses | {value: Severity(1 + round(2 * (n - low) / span)) for value, n in numbers.items()}


def entry_from(cells: Mapping[str, str], known: Mapping[str, Entry]) -> tuple[Entry, list[Refusal]]:
    """An entry, but for its severity, and a note of each cell that could not be read.

    Where a cell is missing or unreadable, an entry of `known` keeps its value, and a new one gets the default.
    """
    if _NO_TEXT.fullmatch(cells["text"]):
        raise Refusal("I cannot read “{text}”.", text=cells["text"][:60])
    entry = checked(Entry(unguarded(cells["text"])))
    changes: dict[str, Any] = {"text": entry.text}
    doubts = []
    for name, cell in cells.items():
        match name:
            case "weight" if (weight := number_in(cell.rstrip("%％") or "1")) in WEIGHTS:
                changes[name] = weight
            case "games" if (games := games_in(cell)) is not None:
                changes[name] = games
            case "enabled" if answer := _ANSWERS.get(word(cell or "yes")):
                changes[name] = answer == "yes"
            case "role" if (role := _ROLE.fullmatch(cell)) or not cell:
                changes["role_id"] = int(role[1]) if role else None
            case "minutes" if not cell or (cells.get("role") and number_in(cell)):
                changes[name] = number_in(cell)
            case "weight":
                doubts.append(Refusal("“{text}” is no weight from 1 to 100.", text=cell[:20]))
            case "games":
                doubts.append(Refusal("“{text}” is not a game with penalties.", text=cell[:20]))
            case "minutes" if not cells.get("role"):
                doubts.append(Refusal("“{text}” minutes, but no role to wear.", text=cell[:20]))
            case "enabled" | "role" | "minutes":
                doubts.append(Refusal("I cannot read “{text}”.", text=cell[:20]))
    return checked(replace(known.get(entry.likeness, entry), **changes)), doubts


def export(entries: Iterable[Entry]) -> bytes:
    # A bare role id would be rounded by a spreadsheet.
    rows = (
        (
            e.text,
            e.severity.name.lower(),
            e.weight,
            " ".join(e.games) or "all",
            "yes" if e.enabled else "no",
            e.role_id and f"<@&{e.role_id}>",
            e.minutes,
        )
        for e in entries
    )
    return write_csv(HEADER, rows)
