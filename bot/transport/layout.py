"""Screens as the JSON of Components V2. No view of discord.py's is stored, and no callback lives in one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.base.markup import clip
from bot.pictures.render import render
from bot.ui.parts import (
    Beside,
    Button,
    Download,
    Link,
    Menu,
    Modal,
    Option,
    Part,
    Picture,
    Row,
    Screen,
    Source,
    TextInput,
)

Json = dict[str, Any]

EPHEMERAL = 1 << 6
_NO_LINK_PREVIEWS = 1 << 2
_COMPONENTS_V2 = 1 << 15
_ROW, _BUTTON, _TEXT_INPUT, _SECTION, _TEXT, _GALLERY, _FILE, _SEPARATOR = 1, 2, 4, 9, 10, 12, 13, 14
_CONTAINER, _LABEL = 17, 18
_LINK_STYLE = 5
_ONE_LINE, _PARAGRAPH = 1, 2
_TEXT_CHANNELS = [0, 2, 5]
"""The kinds of channel that a menu offers: text, voice and announcement."""
_FORUM = 15


class Payload(NamedTuple):
    json: Json
    files: Sequence[Download] = ()


def message(screen: Screen, *, private: bool = False) -> Payload:
    """The body of a new message or an edit. Mentions are stated every time, since an edit does not inherit them."""
    mentions: Json = {"parse": []}
    privacy = EPHEMERAL if private else 0
    if screen.pings:
        mentions["users"] = [str(user) for user in screen.pings]
        texts = [part for part in screen.parts if isinstance(part, str)]
        if screen.colour is None and len(texts) == len(screen.parts):
            # A phone's notification shows a message's plain content, and nothing of its components.
            flags = _NO_LINK_PREVIEWS | privacy
            return Payload({"flags": flags, "content": "\n".join(texts), "allowed_mentions": mentions})
    files: list[Download] = []
    components = [_component(part, files) for part in screen.parts]
    if screen.colour is not None:
        components = [{"type": _CONTAINER, "accent_color": int(screen.colour), "components": components}]
    json = {
        "flags": _COMPONENTS_V2 | privacy,
        "components": components,
        "attachments": [{"id": number, "filename": file.name} for number, file in enumerate(files)],
        "allowed_mentions": mentions,
    }
    return Payload(json, files)


def modal(shown: Modal) -> Payload:
    labels = [
        _present(
            type=_LABEL,
            label=clip(field.label, 45),
            description=field.note and clip(field.note, 100),
            component=_text_input(field.input)
            if isinstance(field.input, TextInput)
            else _menu(field.input) | {"required": field.input.fewest > 0},
        )
        for field in shown.fields
    ]
    return Payload({"custom_id": shown.action, "title": clip(shown.title, 45), "components": labels})


def _component(part: Part, files: list[Download]) -> Json:
    if isinstance(part, str):
        return {"type": _TEXT, "content": part}
    if isinstance(part, Row):
        return {"type": _ROW, "components": [_button(button) for button in part.buttons]}
    if isinstance(part, Picture):
        media = _attach(files, Download(f"cards{len(files)}.png", render(part.scene)))
        return {"type": _GALLERY, "items": [{"media": media, "description": clip(part.alt, 1024)}]}
    if isinstance(part, Menu):
        return {"type": _ROW, "components": [_menu(part)]}
    if isinstance(part, Beside):
        return {
            "type": _SECTION,
            "components": [_component(part.text, files)],
            "accessory": _button(part.button),
        }
    if isinstance(part, Download):
        return {"type": _FILE, "file": _attach(files, part)}
    return {"type": _SEPARATOR}


def _attach(files: list[Download], file: Download) -> Json:
    files.append(file)
    return {"url": f"attachment://{file.name}"}


def _button(button: Button | Link) -> Json:
    label = clip(button.label, 80)
    if isinstance(button, Link):
        return {"type": _BUTTON, "style": _LINK_STYLE, "label": label, "url": button.url}
    json: Json = {"type": _BUTTON, "style": int(button.style), "label": label, "custom_id": button.action}
    if button.emoji:
        json["emoji"] = {"name": button.emoji}
    if button.disabled:
        json["disabled"] = True
    return json


def _menu(menu: Menu) -> Json:
    base = {
        "type": int(menu.source),
        "custom_id": menu.action,
        "placeholder": clip(menu.prompt, 150),
        "min_values": menu.fewest,
        "max_values": menu.most,
    }
    if menu.source is Source.LISTED:
        return base | {"options": [_option(option) for option in menu.options]}
    is_role = menu.source is Source.ROLES
    chosen = [{"id": option.value, "type": "role" if is_role else "channel"} for option in menu.options]
    kinds = [*_TEXT_CHANNELS, _FORUM] if menu.offers_forums else _TEXT_CHANNELS
    return base | _present(default_values=chosen or None, channel_types=None if is_role else kinds)


def _option(option: Option) -> Json:
    json: Json = {"label": clip(option.label, 100), "value": option.value}
    if option.note:
        json["description"] = clip(option.note, 100)
    if option.chosen:
        json["default"] = True
    return json


def _text_input(box: TextInput) -> Json:
    return _present(
        type=_TEXT_INPUT,
        custom_id=box.action,
        style=_PARAGRAPH if box.is_long else _ONE_LINE,
        value=box.value or None,
        placeholder=clip(box.example, 100) or None,
        max_length=box.longest,
        required=box.required,
    )


def _present(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
