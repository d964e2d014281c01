"""The manual names only what exists, and leaves nothing public out."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_group

from showround.cli.commands import app
from showround.config.load import known_settings, load_settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
SOURCE = "\n".join(file.read_text(encoding="utf-8") for file in ROOT.glob("src/showround/**/*.py"))
CODE_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
VARIABLE = re.compile(r"\bSHOWROUND_[A-Z][A-Z_]+")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return [code for named, code in CODE_BLOCK.findall(text_of(page)) if named == language]


def prose(page):
    return CODE_BLOCK.sub("", text_of(page))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", prose(page)))
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [link for link in targets if not link[0].exists() or (link[1] and link[1] not in anchors(link[0]))] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[2:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []


@each_page
def test_config_examples_load(page, tmp_path):
    for example in blocks(page, "toml"):
        (tmp_path / "showround.toml").write_text(example, encoding="utf-8")
        load_settings(tmp_path / "showround.toml")


@each_page
def test_command_examples_use_real_commands_and_flags(page):
    commands = get_group(app).commands
    script = "\n".join(blocks(page, "sh")).replace("\\\n", " ")
    for name, rest in re.findall(r"(?:^|bin/|&& |=\S+ )showround ([a-z]+)([^\n|&;]*)", script, re.MULTILINE):
        flags = {word.partition("=")[0] for word in shlex.split(rest, comments=True) if word.startswith("--")}
        assert flags <= {flag for option in commands[name].params for flag in option.opts} | {"--help"}


def test_the_variables_in_the_manual_are_those_that_are_read():
    settings = {f"SHOWROUND_{key.upper().replace('.', '__')}" for key, _ in known_settings()}
    read = set(VARIABLE.findall(SOURCE)) - settings - {"SHOWROUND_LOOK", "SHOWROUND_LABELS"}
    assert set(VARIABLE.findall(text_of(ROOT / "docs/configuration.md"))) - settings == read
    named = {name for page in PAGES for name in VARIABLE.findall(text_of(page))}
    assert {name for name in named - read - settings if not name.startswith("SHOWROUND_TEST_")} == set()
