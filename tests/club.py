"""A simulated server with the real bot in it, and the things that its members do."""

import re
from contextlib import asynccontextmanager

import discord
import msgspec
from simcord import actors
from simcord.results import ResponseMessage

from bot.app import create_bot
from bot.demo import shims
from bot.engine import store
from bot.settings import Settings
from db import schema, tables
from tests.messages import button, check_limits, everything, labels, menu, menus, text
from tests.openapi import check_requests

CODE = re.compile(r"\b[2-9A-HJKMNP-TV-Z]{10}\b")


class Club:
    def __init__(self, database_url):
        self.settings = {"database_url": database_url, "workers": 1}
        self.bot = create_bot(Settings(**self.settings))
        self.languages = {}
        self.expected_errors = 0
        self.unanswerable = 0

    async def open(self, env):
        self.env = env
        owner = env.create_user("Admin")
        self.guild = env.create_guild(owner=owner)
        self.channel = self.guild.create_text_channel("cards")
        self.admin = self.guild.add_member(owner)
        self.alice, self.bob, self.carol = self.members("Alice", "Bob", "Carol")
        shims.speak(env, "en-US", self.languages)
        await env.settle()

    def members(self, *names):
        return [self.guild.add_member(self.env.create_user(name)) for name in names]

    async def restart(self, *, after=0, **settings):
        """Stop the bot, let `after` seconds go by, and start a new one on the same database."""
        await self.env.settle()
        await self.bot.close()
        self.env.backend.advance_clock(after)
        self.settings |= settings
        self.bot = create_bot(Settings(**self.settings))
        await self.env.restart_bot(self.bot)
        await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def gateway_event(self, name, *arguments):
        with self.env._bot_scope():
            self.bot.dispatch(name, *arguments)
        await self.env.settle()

    def deny(self, **permissions):
        """Take permissions from the bot, and from everyone."""
        roles = self.env.backend.get_guild(self.guild.id).roles
        for role in [role for role in roles.values() if role.managed or role.id == self.guild.id]:
            held = discord.Permissions(role.permissions)
            held.update(**permissions)
            self.env.backend.edit_role(self.guild.id, role.id, {"permissions": held.value})

    # What members do

    async def slash(self, member, name, /, channel=None, **options):
        return await member.slash(channel or self.channel, name, **options)

    async def press(self, member, message, label):
        message = self.now(message)
        return await member.click(message, custom_id=button(message, label)["custom_id"])

    async def pick(self, member, message, placeholder, *values):
        message = self.now(message)
        return await member.select(message, values, custom_id=menu(message, placeholder)["custom_id"])

    async def press_id(self, member, message, custom_id, values=None):
        """Press a control as an out-of-date client would, whether or not the message still has it."""
        message = self.now(message)
        data = {"custom_id": custom_id, "component_type": 2}
        if values is not None:
            data |= {"component_type": 3, "values": values}
        return await actors._component_interaction(member, message._message, data)

    @asynccontextmanager
    async def all_at_once(self):
        """Interactions made inside reach the bot together, on the way out."""
        backend, held = self.env.backend, []
        backend.emit = lambda event, payload: held.append((event, payload))
        try:
            yield held
        finally:
            del backend.emit
        for event, payload in held:
            backend.emit(event, payload)
        await self.env.settle()

    async def lobby(self, command, host, *others, channel=None, **options):
        table = (await self.slash(host, command, channel, **options)).response
        for member in others:
            await self.press(member, table, "Join")
        return table

    async def start(self, command, host, *others, **options):
        table = await self.lobby(command, host, *others, **options)
        await self.press(host, table, "Start")
        return table

    async def confirm(self, member, message, label, answer=None):
        """Press a button that asks first, and say yes. The answer's label is usually the button's own."""
        return await self.press(member, await self.press(member, message, label), answer or label)

    async def settings_page(self, page):
        return await self.press(self.admin, await self.slash(self.admin, "admin settings"), page)

    async def configure(self, control, *values):
        """Pick from the menu with that placeholder, or press the button with that label, on whichever page has it."""
        panel = await self.slash(self.admin, "admin settings")
        for page in ("games", "penalties", "daily", "club", "general"):
            if any(each["placeholder"].startswith(control) for each in menus(self.now(panel))):
                return await self.pick(self.admin, panel, control, *values)
            if any(label.startswith(control) for label in labels(self.now(panel))):
                return await self.press(self.admin, panel, control)
            await self.press_id(self.admin, panel, f"settings page|{page}")
        raise AssertionError(f"no setting {control!r}")

    # What can be seen

    def now(self, message):
        """The message as it is at this moment."""
        message = getattr(message, "response", message)
        return ResponseMessage(self.env, self.env.backend.get_message(message.channel_id, message.id))

    def exists(self, message):
        return message.id in self.env.backend.messages[message.channel_id]

    def read(self, message):
        return text(self.now(message))

    def posts(self, channel=None):
        """The bot's public messages, oldest first."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        ours = [ResponseMessage(self.env, m) for m in stored if m.author_id == self.bot.user.id]
        return [message for message in ours if not message.ephemeral]

    def private_messages(self, member):
        """Those that the member has in the channel, oldest first."""
        stored = self.env.backend.messages[self.channel.id].values()
        theirs = [
            m for m in stored if m.is_ephemeral and m.interaction_metadata["user"]["id"] == str(member.id)
        ]
        return [ResponseMessage(self.env, message) for message in theirs]

    def files(self, message):
        attachments = self.now(message)._message.attachments
        return {file["filename"]: self.env.backend.cdn.get(file["url"]) for file in attachments}

    # Looking behind the table, which no member can

    def query(self, work):
        with self.bot.database.engine.begin() as connection:
            return work(connection)

    def sql(self, statement):
        def run(connection):
            result = connection.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None

        return self.query(run)

    def table(self, message):
        codes = [message] if isinstance(message, str) else CODE.findall(everything(self.now(message)))
        code = next(code for code in codes if self.query(lambda c, code=code: tables.server_of(c, code)))
        return self.query(lambda connection: store.load(connection, tables.server_of(connection, code), code))

    def amend(self, message, **fields):
        """Change the stored table, as when a test needs certain cards. Its messages catch up at the next tap."""
        table = msgspec.structs.replace(self.table(message), **fields)
        document = msgspec.json.encode(table).decode()
        self.query(
            lambda c: c.execute(schema.tables.update().filter_by(id=table.id).values(document=document))
        )

    def member_at(self, table, seat):
        user = self.env.backend.get_user(table.seats[seat].user_id)
        return actors.MemberActor(self.env, self.guild, actors.UserHandle(self.env, user))

    def on_turn(self, message):
        table = self.table(message)
        return self.member_at(table, min(table.turns))

    def check_conduct(self):
        silent = [i for i in self.env.backend.interactions.values() if not i.responded or i.loading]
        assert len(silent) == self.unanswerable
        check_requests((call.method, call.path, call.json) for call in self.env.http_requests)
        for call in self.env.http_requests:
            body = call.json if isinstance(call.json, dict) else {}
            is_form = body.get("type") == 9
            body = body.get("data") or body
            if ("components" in body or "content" in body) and not is_form:
                check_limits(body)
                assert body["allowed_mentions"]["parse"] == []
                assert not body["allowed_mentions"].get("users") or "discord.com/channels" in text(body)
