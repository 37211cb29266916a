"""Everything that reaches into SimCord's private parts, which is why its version is pinned.

SimCord is made for tests: time stands still, and its page shows one settled moment of one channel. These changes
make it behave as Discord does for someone who sits and plays.
"""

import asyncio
import json
import pickle
import zlib
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from io import BytesIO
from types import SimpleNamespace
from typing import Any, NamedTuple
from unittest.mock import patch

import discord
import simcord
from PIL import Image
from simcord import actors, components, gateway, results
from simcord.backend import serializers
from simcord.backend.models import Message
from simcord.http import router
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._server import PreviewServer
from simcord.results import InteractionResult, ResponseMessage

from bot.transport.layout import EPHEMERAL, Json, Payload

PATIENCE_SECONDS = 2.0
"""How long the simulation stands still for the bot, before it goes on with a job still running."""
_GLANCE_SECONDS = 0.02


def settle_quickly() -> None:
    """SimCord otherwise polls every 50 ms to see whether the bot has finished."""
    defaults: Any = simcord.Env._settle_internal.__kwdefaults__
    defaults["idle"] = 0.001


def copy_quickly() -> None:
    """SimCord copies each message many times over, for which `copy.deepcopy` is several times slower than pickle."""

    def deepcopy(value: object) -> object:
        return pickle.loads(pickle.dumps(value))

    for module in (components, results, serializers):
        vars(module)["deepcopy"] = deepcopy
    for module in (gateway, router):
        vars(module)["copy"] = SimpleNamespace(deepcopy=deepcopy)


def show_pictures_quickly() -> None:
    """SimCord otherwise starts a process to check each picture. The bot's own are plain PNGs, and need no check."""

    async def validate(worker: MediaWorker, key: str, blob: bytes, **unused: object) -> MediaInfo:
        width, height = Image.open(BytesIO(blob)).size
        return MediaInfo("PNG", width, height, 1, len(blob), blob, "image/png", capture=blob, poster=blob)

    MediaWorker.validate = validate  # type: ignore[assignment]


# The simulated server


@asynccontextmanager
async def simulate(bot: discord.Client) -> AsyncIterator[simcord.Env]:
    """Run the bot in a world that starts at the real time, and that does not stop for a slow job."""
    settle_quickly()
    copy_quickly()
    show_pictures_quickly()
    run = simcord.run(bot, settle_timeout=600, check_errors=False)
    run._env.backend.clock._epoch = datetime.now(UTC)
    run._env.backend.bot_user.name = "Cardnight"
    async with run as env:
        _outlast_slow_jobs(env)
        try:
            with _controls_named_by_meaning():
                yield env
        finally:
            await bot.close()


def _outlast_slow_jobs(env: Any) -> None:
    """SimCord otherwise waits for the bot to be idle after every step, and raises an error if that takes long."""
    settle, patience = env._settle_internal, PATIENCE_SECONDS

    async def settle_or_go_on(**unused: object) -> None:
        nonlocal patience
        try:
            await settle(timeout=patience)
        except TimeoutError:
            patience = _GLANCE_SECONDS
        else:
            patience = PATIENCE_SECONDS

    env._settle_internal = settle_or_go_on


@contextmanager
def _controls_named_by_meaning() -> Iterator[None]:
    """SimCord otherwise numbers controls by position, and the page knows them only by that number.

    After a redraw, a menu would keep its old choice, or that of the menu which had been in its place.
    """
    number_the_rest = components._assign_ids

    def assign(tree: list[Json], taken: set[int]) -> None:
        for part in components.walk_components(tree):
            if "custom_id" in part and not part.get("id"):
                meaning = [part.get(field) for field in ("custom_id", "options", "default_values")]
                part["id"] = zlib.crc32(json.dumps(meaning).encode()) >> 1
                taken.add(part["id"])
        number_the_rest(tree, taken)

    with patch.object(components, "_assign_ids", assign):
        yield


def speak(env: simcord.Env, server: str, members: Mapping[int, str]) -> None:
    """Give interactions a language; SimCord's is always en-US. `members` holds those who differ, by id."""

    def set_locale(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and "member" in payload:
            payload["guild_locale"] = server
            payload["locale"] = members.get(int(payload["member"]["user"]["id"]), server)

    env.backend.subscribers.insert(0, set_locale)


def localise_commands(env: simcord.Env, locale: str) -> None:
    """As Discord does, show the commands in a language and deliver them to the bot under their own names."""
    commands = list(env.backend.commands[None].values())

    def localise(part: Json) -> None:
        part["own_name"] = part["name"]
        for field in ("name", "description"):
            if wording := (part.get(f"{field}_localizations") or {}).get(locale):
                part[field] = wording
        for inner in (*part.get("options", ()), *part.get("choices", ())):
            localise(inner)

    def restored(given: Json, declared: Sequence[Json]) -> Json:
        part = next(each for each in declared if each["name"] == given["name"])
        options = [restored(option, part["options"]) for option in given.get("options", ())]
        return given | {"name": part["own_name"]} | ({"options": options} if options else {})

    def restore_names(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and "name" in payload["data"]:
            payload["data"] = restored(payload["data"], commands)

    for command in commands:
        localise(command)
    env.backend.subscribers.insert(0, restore_names)


def post(env: simcord.Env, channel: simcord.ChannelHandle, message: Payload) -> ResponseMessage:
    """Put a public message of the bot's in the channel, without the bot's doing anything."""
    backend = env.backend
    files = [
        backend.cdn.store_attachment(backend.snowflake(), channel.id, file.name, file.data, None)
        for file in message.files
    ]
    stored = backend.create_message(
        channel.id,
        backend.bot_user.id,
        components=components.resolve_attachment_references(message.json["components"], files),
        attachments=files,
        flags=message.json["flags"] & ~EPHEMERAL,
        broadcast=False,
    )
    return ResponseMessage(env, stored)


class Control(NamedTuple):
    """A button or a menu that can be used."""

    id: str
    values: Sequence[str]
    """What a menu offers. A button has none."""
    message: Message
    caller: int | None
    """The member whose command or tap the message answered."""

    @property
    def only_for(self) -> int | None:
        return self.caller if self.message.is_ephemeral else None


def controls(env: simcord.Env) -> list[Control]:
    """Those on every message, newest first."""
    messages = (message for channel in env.backend.messages.values() for message in channel.values())
    return [
        Control(
            part["custom_id"],
            [option["value"] for option in part.get("options", ())],
            message,
            int(message.interaction_metadata["user"]["id"]) if message.interaction_metadata else None,
        )
        for message in sorted(messages, key=lambda message: -message.id)
        for part in components.walk_components(message.components)
        if "custom_id" in part and not part.get("disabled")
    ]


async def use(
    member: simcord.MemberActor, control: Control, values: Sequence[str] | None
) -> InteractionResult:
    """As in Discord, it reaches the bot even if the control has just been redrawn away."""
    kind = discord.ComponentType.select if values else discord.ComponentType.button
    data = {"custom_id": control.id, "component_type": kind.value} | ({"values": values} if values else {})
    return await actors._component_interaction(member, control.message, data)


# The page

_PAGE_CHANGES = {
    "/text.js": {
        # A relative time counts down.
        "new Date(options.presentationTime || 0)": "new Date()",
        "  if (title) time.title = title;\n": """
            if (title) time.title = title;
            time.ariaLive = "off";
            if (style === "R") time.redraw = (into) => renderTimestamp(into, token, options);
        """,
        "function renderTimestamp(": """
            setInterval(() => {
                for (const time of document.querySelectorAll("time.discord-timestamp")) {
                    const fresh = document.createElement("span");
                    time.redraw?.(fresh);
                    if (time.redraw && fresh.textContent !== time.textContent) time.textContent = fresh.textContent;
                }
            }, 1000);
            function renderTimestamp(""",
    },
    "/select-drafts.js": {
        # A menu of roles or channels does not reload the options that it has, which would redraw them under a finger.
        "if (descriptor) queueCandidateQuery(": "if (descriptor && !entries.length) queueCandidateQuery(",
        # A choice that is made while the page waits for an answer is sent afterwards, and not dropped.
        "    if (state.pendingAction || state.blocked) {\n      announceSelectStatus(": """
            if (state.pendingAction || state.blocked) {
                setTimeout(() => commitDropdown(key), 50);
                announceSelectStatus(""",
        # Once a choice is sent, a menu shows what the bot says is chosen.
        'changed) dispatch("select", { control_key: key, values });': """changed) {
            dispatch("select", { control_key: key, values });
            state.drafts.delete(key);
            state.selectDrafts.delete(key);
        }""",
    },
    "/media.js": {
        # A picture stays until the next one has loaded, so that nothing flickers or jumps.
        "export function renderMedia(": "const lastPictures = new Map(); export function renderMedia(",
        "  trigger.append(image);": """
            trigger.append(lastPictures.get(options.messageId + label) ?? image);
        """,
        # A picture that is replaced while it loads is no failure.
        "    trigger.replaceWith(unavailable);\n  })];\n  return { element: trigger": "})]; return { element: trigger",
        "    image.width = displayWidth;": """
            image.width = displayWidth;
            trigger.replaceChildren(image);
            lastPictures.set(options.messageId + label, image);
        """,
    },
    "/timeline.js": {
        # A chat that is at its bottom stays there when a message changes height.
        "  function captureScrollIntent() {": """
            let lastHeight = 0;
            function captureScrollIntent() {
                const hasResized = lastHeight !== ui.timeline.scrollHeight;
                lastHeight = ui.timeline.scrollHeight;
                if (hasResized && state.scrollIntent?.policy === "bottom") return state.scrollIntent;
        """,
        "ui.timeline.clientHeight <= 1 ?": "ui.timeline.clientHeight <= 40 ?",
    },
    "/components.js": {
        # A button knows its id, which also lets a script find it in any language.
        "button.dataset.controlKey = controlKey;": """
            button.dataset.controlKey = controlKey;
            button.dataset.customId = component.custom_id ?? "";
        """,
    },
    "/actions.js": {
        # A tap carries its button's id, as it does in Discord.
        "    const action = Object.freeze({ kind,": """
            if (kind === "click") {
                body.custom_id = document.querySelector(`[data-control-key="${extra.control_key}"]`).dataset.customId;
            }
            const action = Object.freeze({ kind,""",
    },
    "/app.js": {
        # A button is not redrawn while it is held down, which would lose the tap.
        "    const completingQuery =": """
            if (!state.pendingAction && document.querySelector(".component-button:active")) return false;
            const completingQuery =""",
        # The channel's heading has a link to each other channel.
        "  updatePickers(snapshot);\n  const openKey": """
            updatePickers(snapshot);
            for (const link of document.querySelectorAll("[data-channel]")) {
                link.hidden = link.dataset.channel === snapshot.channelId;
            }
            const openKey""",
        "\nbootstrap();": """
            for (const [id, name] of Object.entries(CHANNELS)) {
                const link = Object.assign(document.createElement("button"), {className: "toolbar-button"});
                link.textContent = `# ${name}`;
                link.dataset.channel = id;
                link.style.marginLeft = "auto";
                link.onclick = () => dispatch("viewer", {viewer_id: state.viewerId, channel_id: id});
                document.querySelector(".channel-header").append(link);
            }
            // A link to Discord stays in the demo. If it names a message or a channel, it leads there.
            for (const kind of ["click", "auxclick"]) document.addEventListener(kind, (event) => {
                const link = event.target.closest?.('a[href^="https://discord.com/"]');
                if (!link) return;
                event.preventDefault();
                const [channel, message] = link.pathname.split("/").slice(3);
                const shown = document.querySelector(`article[data-message-id="${message}"]`);
                if (shown) shown.scrollIntoView({block: "start"});
                else if (channel) dispatch("viewer", {viewer_id: state.viewerId, channel_id: channel});
            }, true);
            bootstrap();
        """,
    },
    "/preview.css": {
        # The tools for testing a bot are hidden, and a command's description wraps instead of widening the page.
        "@media (max-width: 400px) {": """
            #refresh, #capture-open, #inspector-toggle, #view-action-output, #back-activity { display: none; }
            #messages-toggle, #action-status { display: none; }
            .preview-shell { --toolbar-height: 52px !important; }
            .media-lightbox-trigger:disabled { opacity: 1 !important; }
            #viewer-picker { max-width: 160px; }
            .channel-composer { grid-template-columns: minmax(0, 1fr); }
            .command-context-text, .command-entry-title strong, .command-entry-description { white-space: normal; }
            @media (max-width: 400px) {""",
    },
}
"""For each of the page's files, passages and what replaces them. CHANNELS stands for the channels' names, by id."""


class Browser:
    """The visitor's side of the simulation: the page, in however many tabs it is open."""

    def __init__(self, preview: Any) -> None:
        self._preview = preview
        self._turn = asyncio.Lock()
        self._calls_shown = 0
        self._act, preview._action = preview._action, self._act_for_visitor
        self._prepare, preview._prepare_action = preview._prepare_action, self._prepare_action
        self.url: str = preview.url

    @property
    def is_closed(self) -> bool:
        return bool(self._preview._closed)

    @property
    def viewers(self) -> set[int]:
        """The members whom the visitor is now viewing as."""
        return {tab.viewer.id for tab in self._tabs()}

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """SimCord does one thing at a time. After each, every tab is shown what the bot has sent."""
        async with self._turn:
            yield
            if (calls := len(self._preview.env.http_requests)) != self._calls_shown:
                self._calls_shown = calls
                self._redraw()

    def _tabs(self) -> list[Any]:
        return [page for page in self._preview._pages.values() if page is not self._preview._python]

    def _redraw(self) -> None:
        self._preview._advance_presentation_time()
        for tab in self._tabs():
            if tab.id in self._preview._pages:  # publishing one tab drops those that have expired
                self._aim_at_reply(tab)
                self._preview._publish(tab, reason="refresh")

    def _aim_at_reply(self, tab: Any) -> None:
        """The page scrolls to its target, which becomes any new message that answers the visitor's last action."""
        action = tab.latest_action
        for outcome in self._preview._outcomes(action, action.interaction) if action else ():
            if outcome["kind"] != "source_edit" and "messageId" in outcome:
                tab.target_id, tab.window_end_id = int(outcome["messageId"]), None

    def _prepare_action(self, tab: Any, kind: str, body: Any) -> Any:
        """A tap reaches the bot even if its button has just been redrawn away. SimCord would refuse it."""
        if kind != "click":
            return self._prepare(tab, kind, body)
        message = self._preview._target_message(tab, int(body["target_id"]))
        tap = {"custom_id": str(body.get("custom_id")), "component_type": discord.ComponentType.button.value}
        return lambda action, cursor: self._preview._run_interaction_action(
            tab, action, cursor, actors._component_interaction(tab.viewer, message, tap)
        )

    async def _act_for_visitor(self, tab_id: str | None, body: Any) -> Any:
        async with self.turn():
            preview, tab = self._preview, self._preview._get_page(tab_id)
            channels = {str(each.id): each for each in preview.env.backend.channels.values()}  # threads too
            if isinstance(body, dict):
                # SimCord refuses any action from a tab that has not yet seen the latest redraw.
                body = body | {"published_revision": tab.revision}
                if channel := channels.get(str(body.get("channel_id"))):
                    tab.channel_id = channel.id
            shown = simcord.ChannelHandle(preview.env, preview.channel.guild, channels[str(tab.channel_id)])
            with patch.object(preview, "channel", shown):
                return await self._act(tab_id, body)


@asynccontextmanager
async def serve_page(
    env: simcord.Env,
    channels: Sequence[simcord.ChannelHandle],
    members: Sequence[simcord.MemberActor],
    port: int | None,
    locale: str,
) -> AsyncIterator[Browser]:
    """The page opens on the first channel, as the first member."""
    names = json.dumps({channel.id: channel.name for channel in channels})
    serve_file = PreviewServer._static

    async def serve_changed_file(server: PreviewServer, request: Any) -> Any:
        response = await serve_file(server, request)
        for passage, change in _PAGE_CHANGES.get(request.path, {}).items():
            before, after = response.text.split(passage)
            response.text = before + change.replace("CHANNELS", names) + after
        return response

    with patch.object(PreviewServer, "_static", serve_changed_file):
        async with env.preview(
            channels[0], viewers=members, layout="channel", port=port, locale=locale
        ) as preview:
            yield Browser(preview)
