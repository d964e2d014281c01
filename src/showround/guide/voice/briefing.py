"""What one endpoint is told of one site. It is worked out once, so every prompt begins with the same bytes."""

import json
from collections.abc import Sequence
from functools import cached_property

from showround.guide.voice import knowledge, rules
from showround.guide.voice.claims.evidence import Evidence
from showround.guide.voice.food_safety.entries import Entries
from showround.guide.voice.food_safety.menu import Menu
from showround.guide.voice.places import Places
from showround.guide.voice.rules import Character
from showround.guide.voice.tools import tools
from showround.models.chunks import Json
from showround.models.endpoint import Endpoint
from showround.models.tokens import estimate_tokens
from showround.search.context import Retrieval, WholeSite
from showround.site.model import Item, Site

# Left free for the note, the question and an exchange or two of history.
TURN_TOKENS = 450
# The map of a large site must leave room for what was retrieved.
MAP_SHARE = 1 / 8
MAX_MAP_TOKENS = 1500
# Small models cut French, Spanish and German into 1.25 to 1.5 times the tokens that are estimated.
OTHER_LANGUAGE_COST = 1.4


class Briefing:
    def __init__(self, site: Site, endpoint: Endpoint, character: Character, *, contact: bool) -> None:
        self.site = site
        self.endpoint = endpoint
        self.places = Places(site)
        self.entries = Entries(Menu(site))
        self.uses_tools = endpoint.settings.actions == "tools"
        self._character = character
        self._contact = contact
        self.budget = round(endpoint.prompt_tokens / (1 if site.lang == "en" else OTHER_LANGUAGE_COST))
        """The most that a prompt may hold, by `estimate_tokens`."""
        map_tokens = min(MAX_MAP_TOKENS, round(self.budget * MAP_SHARE))
        self._map, self._mapped_pages = knowledge.site_map(site, map_tokens)
        self.context = character.context or (WholeSite() if self._fits(site.items) else Retrieval())
        self.standing = self._as_many_as_fit(self.context.standing(site))
        self.prefix = self._prefix(self.standing)
        self.tokens = estimate_tokens(self.prefix)
        self._standing_evidence = self._evidence(self.standing)

    def evidence(self, items: Sequence[Item]) -> Evidence:
        """What a reply may rest on, given the further items of this turn's prompt."""
        return self._evidence((*self.standing, *items)) if items else self._standing_evidence

    def place_ids(self, items: Sequence[Item]) -> list[str]:
        """The pages and sections that a prompt with these items names."""
        pages = [*(page.path for page in self._mapped_pages), *(item.page for item in items if item.page)]
        sections = [section.id for item in items if (section := knowledge.named_section(self.site, item))]
        return list(dict.fromkeys((*pages, *sections)))

    def tools(self, items: Sequence[Item]) -> list[Json]:
        if not self.uses_tools:
            return []
        return tools(self.place_ids(items), [item.id for item in items], contact=self._contact)

    def _evidence(self, items: Sequence[Item]) -> Evidence:
        return Evidence(self.site, items, self._owners_words)

    @cached_property
    def _owners_words(self) -> str:
        """A phone number in the persona is as true as one on the site."""
        return f"{self._character.persona}\n{self._character.template}"

    def _fits(self, items: Sequence[Item]) -> bool:
        room = self.budget - TURN_TOKENS
        # A site of many thousand pages is not written out only to find that it is too long.
        if len(knowledge.take(items, lambda item: estimate_tokens(item.content), room)) < len(items):
            return False
        return estimate_tokens(self._prefix(items)) + tool_tokens(self.tools(items)) <= room

    def _as_many_as_fit(self, items: Sequence[Item]) -> tuple[Item, ...]:
        if not items or self._fits(items):
            return tuple(items)
        room = self.budget - TURN_TOKENS - estimate_tokens(self._prefix(()))
        return tuple(knowledge.take(items, self.item_tokens, room))

    def item_tokens(self, item: Item) -> int:
        ids_in_tools = estimate_tokens(f'"{item.id}","{item.section}",') if self.uses_tools else 0
        return knowledge.item_tokens(item) + ids_in_tools

    def _prefix(self, items: Sequence[Item]) -> str:
        name = knowledge.short_title(self.site.name)
        return rules.fill(
            self._character.template,
            persona=rules.fill(self._character.persona or rules.PERSONA, site=name),
            rules=rules.rules(tools=self.uses_tools, contact=self._contact),
            knowledge=knowledge.content_block(self._map, knowledge.write_items(self.site, items)),
            site=name,
        )


def tool_tokens(offered: Sequence[Json]) -> int:
    return estimate_tokens(json.dumps(offered, separators=(",", ":"), ensure_ascii=False)) if offered else 0
