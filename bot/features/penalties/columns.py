"""The columns of a penalty file: what people call them, and what they write in them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from bot.base.i18n import Refusal
from bot.base.spreadsheets import unguarded, write_csv
from bot.features.games.contests import DAILY
from bot.features.penalties.entries import GAMES_WITH_PENALTIES, Entry, Severity, bad_weight, checked


def _meanings(words: Mapping[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, spellings in words.items() for word in (meaning, *spellings.split())}


COLUMNS = _meanings(
    {
        "text": "penalty penalties penaltytext forfeit forfeits dare dares punishment punishments task challenge "
        "description content question questions prompt prompts truth truths item items entry entries "
        "问题 問題 题目 題目 真心话 真心話 "
        "惩罚 懲罰 内容 內容 惩罚内容 懲罰內容 处罚 處罰 文本 文字 描述 大冒险 大冒險",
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
    dict.fromkeys(GAMES_WITH_PENALTIES, "")
    | {
        "": "all any allgames 全部 所有",
        "highlow": "hilo 猜大小",
        "bluff": "吹牛",
        "niuniu": "斗牛 鬥牛 牛牛",
        "doudizhu": "ddz 斗地主 鬥地主",
        DAILY: "dailyrace 每日挑战 每日挑戰",
    }
)
_ANSWERS = _meanings({"yes": "y true on 1 x 是 开 開", "no": "n false off 0 否 关 關"})
_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0+)?")
_ROLE = re.compile(r"(?:<@&)?(\d{1,19})>?")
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


def is_severity(cell: str) -> bool:
    return word(cell) in SEVERITIES


def is_number(cell: str) -> bool:
    return number_in(cell.rstrip(".)")) is not None


def is_games(cell: str) -> bool:
    return bool(word(cell)) and games_in(cell[:100]) is not None


def severity_named_in(heading: str) -> str:
    """`Easy ones` and `轻度惩罚` give `light`. Empty if the heading names no severity, or several."""
    parts = re.split(r"[\s_/(（、]|惩罚|懲罰", heading[:100])
    named = {SEVERITIES[word(part)] for part in parts if is_severity(part)}
    return named.pop() if len(named) == 1 else ""


def entry_from(cells: Mapping[str, str]) -> Entry:
    """From a row's cells by column. Raises `Refusal`, naming the cell at fault."""
    text, severity, weight, games, enabled, role, minutes = (cells.get(name, "").strip() for name in HEADER)
    levels = {level.name.lower(): level for level in Severity} | {
        str(int(level)): level for level in Severity
    }
    level = (
        levels.get(SEVERITIES.get(word(severity), str(number_in(severity)))) if severity else Severity.MEDIUM
    )
    if level is None:
        raise Refusal("The severity is light, medium or heavy, not “{text}”.", text=severity[:20])
    if weight and not number_in(weight):
        raise bad_weight(weight)
    if (named := games_in(games)) is None:
        raise Refusal("“{text}” is not a game with penalties.", text=games[:20])
    answer, role_id = _ANSWERS.get(word(enabled or "yes")), _ROLE.fullmatch(role)
    if answer is None or (role and role_id is None):
        raise Refusal("I cannot read “{text}”.", text=(enabled if answer is None else role)[:20])
    return checked(
        Entry(
            unguarded(text),
            level,
            number_in(weight) or 1,
            named,
            answer == "yes",
            int(role_id[1]) if role_id else None,
            number_in(minutes) if role_id else None,
        )
    )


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
