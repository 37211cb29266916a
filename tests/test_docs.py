"""The manual's examples run, and its links and settings are real."""

import re
import shlex
from doctest import ELLIPSIS, OutputChecker
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(code, id=page.name)
        for page in PAGES
        for code in pattern.findall(page.read_text("utf-8"))
    ]


@pytest.mark.parametrize("code", blocks("python"))
def test_python_examples(code):
    assert "assert" in code
    exec(code, {})


@pytest.mark.parametrize("lines", blocks("console"))
def test_terminal_examples(lines):
    """Each command prints the lines below it, where `...` stands for any text."""
    before, *examples = re.split(r"^\$ cardnight", lines, flags=re.MULTILINE)
    assert not before
    for example in examples:
        arguments, _, shown = example.partition("\n")
        result = CliRunner().invoke(main, shlex.split(arguments), env={"COLUMNS": "80", "FORCE_COLOR": None})
        assert result.exit_code == 0, result.output
        printed = "".join(f"{line.rstrip()}\n" for line in result.output.splitlines())
        assert shown.strip(".\n"), f"the docs show no output for cardnight{arguments}"
        assert OutputChecker().check_output(shown, printed, ELLIPSIS), f"cardnight{arguments}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_a_section_name_one_of_its_headings(page):
    for target, section in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page.read_text("utf-8")):
        text = (page.parent / target if target else page).read_text("utf-8")
        headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
        assert section in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_every_name_in_the_reference_can_be_imported():
    reference = (ROOT / "docs" / "library.md").read_text("utf-8").partition("## Reference")[2]
    entries = re.findall(r"^- ((?:`[\w.]+`(?:, )?)+): (.*(?:\n  .*)*)", reference, re.MULTILINE)
    assert len(entries) == reference.count("\n- ") > 0
    for modules, entry in entries:
        for module in re.findall(r"[\w.]+", modules):
            names = re.findall(r"`(\w+)`", entry)
            assert [name for name in names if not hasattr(import_module(module), name)] == [], module


def test_the_example_file_has_every_setting():
    named = re.findall(r"^#?([A-Z_]+)=", (ROOT / ".env.example").read_text("utf-8"), re.MULTILINE)
    assert sorted(named) == sorted(name.upper() for name in Settings.model_fields)


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"^python3 .*pytest.*", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")
