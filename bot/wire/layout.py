"""Screens as Components V2. discord.py only carries them: no view is stored, and no callback lives in one."""

from io import BytesIO
from typing import Any

import discord

from bot.markup import clip
from bot.pictures.render import render
from bot.screens.parts import (
    Beside,
    Blank,
    Button,
    Divider,
    Download,
    Form,
    Link,
    Menu,
    Part,
    Picture,
    Row,
    Screen,
    Source,
)

Json = dict[str, Any]
Kind = discord.ComponentType

_TEXT_CHANNELS = [
    kind.value for kind in (discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.voice)
]
_NOBODY = discord.AllowedMentions.none()


class _Layout(discord.ui.LayoutView):
    """Ready-made components, which cost a fraction of a tree of `discord.ui` items."""

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


class _Modal(discord.ui.Modal):
    def __init__(self, form: Form) -> None:
        super().__init__(title=clip(form.title, 45), custom_id=form.action)
        self._form = form
        self.stop()

    def to_components(self) -> list[Json]:
        return [
            _present(
                type=Kind.label.value,
                label=clip(field.label, 45),
                description=field.note and clip(field.note, 100),
                component=_blank(field.input)
                if isinstance(field.input, Blank)
                else _menu(field.input) | {"required": field.input.fewest > 0},
            )
            for field in self._form.fields
        ]


def modal(form: Form) -> discord.ui.Modal:
    return _Modal(form)


def sending(screen: Screen) -> Json:
    """Keyword arguments for any of discord.py's ways to send a message."""
    arguments = editing(screen)
    arguments["files"] = arguments.pop("attachments")
    return arguments


def editing(screen: Screen) -> Json:
    """The same for an edit. Mentions are stated every time, since an edit does not inherit them."""
    files: list[discord.File] = []
    components = [_component(part, files) for part in screen.parts]
    if screen.colour is not None:
        components = [
            {"type": Kind.container.value, "accent_color": int(screen.colour), "components": components}
        ]
    mentions = _NOBODY
    if screen.pings:
        users = [discord.Object(user) for user in screen.pings]
        mentions = discord.AllowedMentions(users=users, everyone=False, roles=False, replied_user=False)
    return {"view": _Layout(components), "attachments": files, "allowed_mentions": mentions}


def _component(part: Part, files: list[discord.File]) -> Json:
    match part:
        case str():
            return {"type": Kind.text_display.value, "content": part}
        case Row():
            return {"type": Kind.action_row.value, "components": [_button(button) for button in part.buttons]}
        case Menu():
            return {"type": Kind.action_row.value, "components": [_menu(part)]}
        case Beside():
            text = _component(part.text, files)
            return {"type": Kind.section.value, "components": [text], "accessory": _button(part.button)}
        case Picture():
            media = _attach(files, f"cards{len(files)}.png", render(part.scene))
            item = {"media": media, "description": clip(part.alt, 1024)}
            return {"type": Kind.media_gallery.value, "items": [item]}
        case Download():
            return {"type": Kind.file.value, "file": _attach(files, part.name, part.data)}
        case Divider():
            return {"type": Kind.separator.value}


def _attach(files: list[discord.File], name: str, data: bytes) -> Json:
    files.append(discord.File(BytesIO(data), name))
    return {"url": f"attachment://{name}"}


def _button(button: Button | Link) -> Json:
    label = clip(button.label, 80)
    if isinstance(button, Link):
        return {
            "type": Kind.button.value,
            "style": discord.ButtonStyle.link.value,
            "label": label,
            "url": button.url,
        }
    return _present(
        type=Kind.button.value,
        style=int(button.style),
        label=label,
        custom_id=button.action,
        emoji=button.emoji and {"name": button.emoji},
        disabled=button.disabled or None,
    )


def _menu(menu: Menu) -> Json:
    base = {
        "type": int(menu.source),
        "custom_id": menu.action,
        "placeholder": clip(menu.prompt, 150),
        "min_values": menu.fewest,
        "max_values": menu.most,
    }
    if menu.source is Source.LISTED:
        options = [
            _present(
                label=clip(o.label, 100),
                value=o.value,
                description=o.note and clip(o.note, 100),
                default=o.chosen,
            )
            for o in menu.options
        ]
        return base | {"options": options}
    is_role = menu.source is Source.ROLES
    chosen = [{"id": option.value, "type": "role" if is_role else "channel"} for option in menu.options]
    return base | _present(default_values=chosen or None, channel_types=None if is_role else _TEXT_CHANNELS)


def _blank(blank: Blank) -> Json:
    return _present(
        type=Kind.text_input.value,
        custom_id=blank.action,
        style=(discord.TextStyle.paragraph if blank.is_long else discord.TextStyle.short).value,
        value=blank.value or None,
        placeholder=clip(blank.example, 100) or None,
        max_length=blank.longest,
        required=blank.required,
    )


def _present(**fields: Any) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
