"""Reading a message as a player does, and holding it to Discord's limits."""

import unicodedata

from simcord.components import walk_components

BUTTON, MENU, TEXT, GALLERY, FILE = 2, 3, 10, 12, 13


def components(message):
    """Of a simulated message, an interaction's result, or a request's JSON. Plain content counts as a text."""
    if hasattr(message, "followups"):
        message = message.followups[-1] if message.followups else message.response
    if isinstance(message, dict):
        content, tree = message.get("content"), message.get("components", ())
    else:
        content, tree = getattr(message, "content", None), message.components
    if content:
        tree = [{"type": TEXT, "content": content}, *tree]
    return list(walk_components(part if isinstance(part, dict) else part.to_dict() for part in tree))


def text(message):
    return "\n".join(part["content"] for part in components(message) if part["type"] == TEXT)


def everything(message):
    """All that a message gives away: text, labels, ids and alt text."""
    return repr(components(message))


def buttons(message):
    return [part for part in components(message) if part["type"] == BUTTON and not part.get("disabled")]


def labels(message):
    return [button["label"] for button in buttons(message)]


def button(message, label):
    found = [b for b in buttons(message) if b["label"] == label] or [
        b for b in buttons(message) if b["label"].startswith(label)
    ]
    assert found, f"no button {label!r} among {labels(message)} under:\n{text(message)}"
    return found[0]


def menus(message):
    return [part for part in components(message) if part["type"] in (MENU, 6, 8) and not part.get("disabled")]


def menu(message, placeholder):
    return next(part for part in menus(message) if part["placeholder"].startswith(placeholder))


def alt_text(message):
    return [
        item["description"]
        for part in components(message)
        if part["type"] == GALLERY
        for item in part["items"]
    ]


def check_limits(payload):
    """Those of Discord's rules that the simulator does not hold a message to, and some that it does."""
    parts = components(payload)
    assert len(parts) <= 40
    texts = [part["content"] for part in parts if part["type"] == TEXT]
    assert len(text(payload)) <= 4000
    assert sum(len(each.encode()) + 12 for each in texts) <= 10_170
    assert not any(each.endswith("\n…") for each in texts), "it fits only because the layout cut it"
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert all(0 < len(alt) <= 1024 for alt in alt_text(payload))
    assert sum(part["type"] in (GALLERY, FILE) for part in parts) <= 10
    for part in parts:
        if part["type"] == BUTTON:
            assert 0 < len(part["label"]) <= 80
            emoji = part.get("emoji", {}).get("name", "")
            assert all("PLAYING CARD" not in unicodedata.name(char) or char in "🃏🎴" for char in emoji)
        if part["type"] == MENU:
            assert part["min_values"] <= part["max_values"] <= len(part["options"]) <= 25
            assert len({option["value"] for option in part["options"]}) == len(part["options"])
        if part["type"] == 1:
            assert 0 < len(part["components"]) <= 5
