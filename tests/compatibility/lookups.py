"""Where the guard finds the bot's inner parts. When one of them moves, change this file and no snapshot."""

from bot.app import create_bot
from bot.engine.house_rules import HouseRules
from bot.engine.table import Table
from bot.features.night.night import Night
from bot.features.penalties.entries import Entry
from bot.settings import Settings
from bot.transport.health import Health


def new_client():
    return create_bot(Settings(database_url="sqlite:///never-opened.db"))


def slash_commands():
    """The commands as they are sent to Discord."""
    tree = new_client().tree
    return [command.to_dict(tree) for command in tree.get_commands()]


def controls():
    """The types of each verb's arguments."""
    return {verb: control.converters for verb, control in new_client().router.controls.items()}


def timer_kinds():
    return new_client().scheduler.timer_kinds


def metrics():
    client = new_client()
    health = Health(client.database, client._guilds, client.admission, client.workers, client.is_ready)
    return health._registry.collect()


def stored_documents():
    """The type of each stored document, apart from the games' options and states."""
    return {"table": Table, "house rules": HouseRules, "held import": list[Entry], "night": Night}
