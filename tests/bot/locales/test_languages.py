import re
from string import Formatter

import pytest
from babel.messages.pofile import write_po
from click.testing import CliRunner

from bot import locales
from bot.base.i18n import ENGLISH, LANGUAGES, translator
from bot.features.games.registry import TITLES
from bot.features.help.screens import TOPICS
from bot.features.penalties.entries import LONGEST_TEXT
from bot.features.penalties.packs import PACKS
from bot.locales.__main__ import main
from tests.messages import alt_text, components, labels, text

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
UPDATE = "run `python -m bot.locales`, and translate what is empty"
NOT_WORDS = re.compile(r"`[^`]*`|<[^>]*>|\]\([^)]*\)|Cardnight|Discord|UTC|Admin|Alice|Bob")

translated = pytest.mark.parametrize("language", TRANSLATED)
chinese = pytest.mark.parametrize("language", ["zh-CN", "zh-TW"])


@pytest.fixture(scope="module")
def messages():
    return locales.extract()


def entries(language):
    return [entry for entry in locales.read(locales.catalog_file(language)) if entry.id]


def forms(wording):
    return [wording] if isinstance(wording, str) else list(wording)


def pairs(language):
    """Every translated form, after the English. Of a plural, that is the form for many."""
    return [(forms(entry.id)[-1], form) for entry in entries(language) for form in forms(entry.string)]


def placeholders(template):
    return {tuple(field) for _, *field in Formatter().parse(template) if field[0] is not None}


def bold(template):
    return re.findall(r"\*\*(.+?)\*\*", template)


# The catalogs


@translated
def test_a_catalog_has_every_message_and_no_other(language, messages):
    held = {entry.id for entry in entries(language)}
    assert set(messages) - held == set(), UPDATE
    assert held - set(messages) == set(), UPDATE
    assert [e.id for e in entries(language) if e.fuzzy or not all(forms(e.string))] == [], UPDATE


@translated
def test_a_translation_keeps_the_placeholders_commands_and_markup(language):
    for english, translation in pairs(language):
        assert placeholders(translation) == placeholders(english), english
        for mark in (r"`/[a-z ]+", r"\*\*", "`", "\n", "^#+ ", r"\]\("):
            assert sorted(re.findall(mark, translation)) == sorted(re.findall(mark, english)), english


@translated
def test_a_sentence_calls_a_button_by_its_label(language):
    t, known = translator(language), dict(pairs(language))
    for english, translation in known.items():
        for label in bold(english):
            is_a_heading = re.search(rf"\n\*\*{label}\*\* [`{{]", english) or label in TITLES.values()
            if label in known and label[0].isupper() and not is_a_heading:
                assert t(label) in bold(translation), english


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_packs_hold_different_penalties_that_an_admin_could_have_typed(language):
    texts = [translator(language).template(text) for pack in PACKS.values() for _, text in pack.entries]
    assert len(set(texts)) == len(texts)
    assert max(map(len, texts)) <= LONGEST_TEXT


def test_each_language_names_itself():
    assert len({translator(language).name for language in LANGUAGES}) == len(LANGUAGES)


# Keeping them up to date


def test_messages_are_found_however_they_are_called_for():
    source = """
f"{t('inside')}"
request.t("split " "in two", name=N_("nested"))
translator(language)("chosen")
t.plural("one", "many", 2)
raise Refusal("refused")
t(variable), log.info("not shown")
"""
    found = ["inside", "split in two", "nested", "chosen", ("one", "many"), "refused"]
    assert list(locales.messages_in(source)) == found


def test_an_update_keeps_translations_adds_what_is_new_and_drops_what_is_gone(tmp_path):
    file = tmp_path / "pl.po"
    catalog = locales.update(file, {"Kept": ["a.py"], "Gone": ["a.py"]})
    catalog["Kept"].string, catalog["Gone"].string = "Jest", "Nie ma"
    with file.open("wb") as target:
        write_po(target, catalog)
    now = {"Kept": ["b.py"], ("One", "Many"): ["b.py"]}

    locales.update(file, now)

    assert {e.id: e.string for e in locales.read(file) if e.id} == {
        "Kept": "Jest",
        ("One", "Many"): ("",) * 3,
    }
    written = file.read_text(encoding="utf-8")
    assert not re.search(r"\.py:", written)
    locales.update(file, now)
    assert file.read_text(encoding="utf-8") == written


def test_a_catalog_is_started_only_for_a_locale_that_discord_has(tmp_path, monkeypatch, messages):
    monkeypatch.setattr(locales, "CATALOGS", tmp_path)
    assert CliRunner().invoke(main, ["xx"]).exit_code == 2
    assert f"{len(messages)} to translate" in CliRunner().invoke(main, ["pt-BR"]).output
    assert [file.name for file in tmp_path.iterdir()] == ["pt_BR.po"]


# The commands


def localised(part, field, language, longest):
    wording = part[f"{field}_localizations"][language]
    assert 0 < len(wording) <= longest
    assert wording != part[field] or wording.isdigit()
    assert "|" not in wording + part[field], "a catalog's hint for translators would be shown"
    return wording


def check_side_by_side(parts, language):
    """Commands, or one command's subcommands or options. Discord refuses a name that two of them share."""
    names = []
    for option in parts:
        names.append(localised(option, "name", language, 32))
        localised(option, "description", language, 100)
        check_side_by_side(option.get("options", ()), language)
        choices = [localised(choice, "name", language, 100) for choice in option.get("choices", ())]
        assert len(set(choices)) == len(choices)
    assert all(re.fullmatch(r"[-\w]+", name) and name == name.lower() for name in names)
    assert len(set(names)) == len(names)


async def test_every_command_option_and_choice_is_registered_in_every_language_within_discords_limits(club):
    [sent] = [call.json for call in club.env.http_requests if call.path.endswith("/commands")]
    for language in TRANSLATED:
        check_side_by_side(sent, language)

    names = {command["name"]: command["name_localizations"] for command in sent}
    assert names["doudizhu"] == {"zh-CN": "斗地主", "zh-TW": "鬥地主"}
    assert names["niuniu"] == {"zh-CN": "牛牛", "zh-TW": "妞妞"}


def test_a_commands_name_reaches_the_catalogs_however_it_is_given():
    source = """
group = app_commands.Group(name="group", description="")
@group.command(name="given")
async def other_name(request): ...
@command(description="")
@answered()
async def implied(request): ...
@controls.handle("verb")
async def not_a_command(request): ...
"""
    assert set(locales.command_names_in(source)) == {"group", "given", "implied"}


@chinese
async def test_every_command_that_a_message_mentions_is_named_as_its_reader_types_it(club, language):
    t = translator(language)
    typed = tuple(t.command(command.qualified_name) for command in club.bot.tree.walk_commands())
    for entry in entries(language):
        shown = t.template(entry.id) if isinstance(entry.id, str) else ""
        assert all(mention.startswith(typed) for mention in re.findall("`/([^`{]+)`", shown)), shown
        assert not re.search("`/[^`{]*[a-z]", shown), shown

    club.languages[club.alice.id] = language
    overview = text(await club.slash(club.alice, "help"))
    assert f"`/{t('Dou Dizhu')}`" in overview
    assert not re.search("/[a-z]", overview)


def test_each_chinese_catalog_has_one_name_for_niu_niu():
    for language, other_names in (("zh-CN", "斗牛|妞妞"), ("zh-TW", "鬥牛|牛牛")):
        assert [wording for _, wording in pairs(language) if re.search(other_names, wording)] == []


# Who is spoken to in what


async def test_a_table_speaks_the_servers_language_and_a_private_reply_the_players(club):
    await club.configure("Language", "en")
    club.languages |= {club.alice.id: "zh-CN", club.bob.id: "zh-TW", club.carol.id: "fr"}
    table = await club.start("doudizhu", club.alice, club.bob, club.carol)

    for member, title in ((club.alice, "斗地主"), (club.bob, "鬥地主"), (club.carol, "Dou Dizhu")):
        assert title in text(await club.press(member, table, "My hand"))
    assert "Dou Dizhu" in club.read(table)
    assert "没有这一桌" in text(await club.slash(club.alice, "verify", table="2222222222"))


async def test_open_and_new_tables_follow_a_change_of_the_servers_language(club):
    earlier = await club.lobby("highlow", club.alice)
    await club.configure("Language", "zh-TW")

    await club.press_id(club.bob, earlier, f"join|{club.table(earlier).id}")
    assert "Alice（房主）" in club.read(earlier)
    assert "妞妞" in club.read(await club.lobby("niuniu", club.bob))
    assert "You already have a seat" in text(await club.press(club.bob, earlier, "加入"))


@translated
async def test_a_penalty_is_drawn_in_the_servers_language(club, language):
    t = translator(language)
    await club.configure("Language", language)
    table = await club.lobby("niuniu", club.alice)
    await club.press(club.bob, table, t("Join"))
    await club.press(club.alice, table, t("Start"))
    for member in (club.alice, club.bob):
        await club.press(member, table, t("Reveal"))

    [(drawn,)] = club.sql("SELECT text FROM debts")
    assert drawn in [t.template(text) for _, text in PACKS["chat"].entries]
    assert max(re.split(r"\{\w+\}", drawn), key=len) in club.read(table)


def english_in(message):
    parts = components(message)
    shown = [text(message), *alt_text(message)]
    options = [option for part in parts for option in part.get("options", ())]
    for part in (*parts, *options):
        shown += [part.get(field) or "" for field in ("label", "placeholder", "description")]
    return set(re.findall(r"[A-Za-z]*[a-z]{2,}", NOT_WORDS.sub("", "\n".join(shown))))


@chinese
async def test_no_english_is_left_on_the_main_screens(club, language):
    t, alice, bob = translator(language), club.alice, club.bob
    await club.configure("Language", language)
    club.languages |= dict.fromkeys((club.admin.id, alice.id, bob.id), language)

    def check(message):
        assert english_in(club.now(message)) == set(), club.read(message)
        return message

    for game in ("highlow", "bluff", "doudizhu", "deal", "niuniu"):
        table = check(await club.lobby(game, alice))
        await club.press(bob, table, t("Join"))
        await club.press(alice, table, t("Start"))
        if t("My hand") in labels(club.now(check(table))):
            check(await club.press(alice, table, t("My hand")))
    for member in (alice, bob):
        await club.press(member, table, t("Reveal"))
    check(table)

    for command in ("solitaire", "daily", "leaderboard", "stats", "penalties", "table", "help", "forgetme"):
        check(await club.slash(alice, command))
    for topic in TOPICS:
        check(await club.slash(alice, "help", topic=topic))
    check(await club.slash(alice, "odds highlow", card="5C"))
    check(await club.slash(alice, "odds bluff", hand="KH", cards=5))
    check(await club.slash(alice, "odds niuniu", hand="9H 7S AC 2C"))
    check(await club.slash(alice, "verify", table=club.table(table).id))
    for command in ("admin penalty pack", "admin penalty list"):
        assert english_in(await club.slash(club.admin, command)) <= {"winner", "loser"}
    assert english_in(await club.slash(club.admin, "admin settings")) == {translator(ENGLISH).name}
