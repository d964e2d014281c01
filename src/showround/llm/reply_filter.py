"""A model's text on its way to the visitor: tags come out, and each sentence is checked before it is let through."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from showround.llm.food_safety.check import FoodSafetyCheck
from showround.llm.grounding.check import GroundingCheck, Statement
from showround.llm.links import Links, with_queries, without_targets
from showround.llm.phrases import is_lead_in, squeezed
from showround.llm.prompt import is_echo
from showround.llm.sentences import GAP, SentenceReader, is_code_block
from showround.llm.tags import Tag, TagReader
from showround.site.model import Item

# A model that repeats itself this often is in a loop, and would go on to the token limit.
MAX_REPEATS = 3
MAX_TAGS = 12

_AROUND_GAP = re.compile(rf"(?P<mark>`|\*\*?)(?:{GAP} ?)+(?P=mark)|\((?:{GAP}[ ,]*)+\)")
_GAP_BEFORE_BREAK = re.compile(rf"(?:[ \t]*{GAP})+(?=[\s.,;:!?)]|\Z)")
_GAP_AFTER_BREAK = re.compile(rf"(?<=\s)(?:{GAP}[ \t]*)+")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_LIST_LINE = re.compile(r"\s*([-*+|>]|\d+[.)])")
_LEADS_ON = re.compile(r"(?:[:：…]|\.\.\.)[\s*_]*\Z")
# Left-over punctuation, or a line that is only a made-up tag.
_DEBRIS = re.compile(r"[\s.,;:!?*`()\[\]-]*|\s*</?[\w-]+(:(?!//)[^<>\n]*)?>")


@dataclass(frozen=True)
class _Sentence:
    lead: str
    """The white space that joins it to the one before."""
    markdown: str
    read: str
    """Without the targets of its links."""
    statement: Statement

    @property
    def leads_on(self) -> bool:
        """It means what follows it: "Yes!", or "the brownie is made without:"."""
        return self.statement.is_bare or _LEADS_ON.search(self.read) is not None


class ReplyFilter:
    """One reply, which may take several calls to the model.

    `split` is quick. The checks in `check`, `settle` and `release` may load a word list, so run those in a thread.
    """

    def __init__(
        self, links: Links, grounding: Callable[[], GroundingCheck], safety: FoodSafetyCheck | None, *, enforced: bool
    ) -> None:
        self.sentences: list[str] = []
        """Those that were let through, as the visitor reads them."""
        self.items: list[Item] = []
        """The items that bore out their figures and quotations."""
        self.uncited: list[Item] = []
        """Those that the answer rests on, though it had not cited them."""
        self.withheld: list[str] = []
        """Why each sentence was withheld."""
        self.fault = ""
        """Why the reply as a whole cannot stand: its main claim failed, or a sentence on food safety."""
        self.is_unsafe = False
        """The fault is one of food safety."""
        self._links = links
        self._new_grounding, self._grounding = grounding, grounding()
        self._safety = safety
        self._enforced = enforced
        self._doubted: list[_Sentence] = []
        """The first sentence that failed and all after it, which wait for the reply's citations."""
        self._held: list[_Sentence] = []
        """Those that passed, and wait for the next sentence or, on food safety, for the whole reply."""
        self._seen: set[str] = set()
        self._written: list[str] = []
        """The sentences that the check on food safety has seen."""
        self._may_reassure = False
        """One of them must wait for the reply's citations, and so must all after it."""
        self._previous = ""
        self.begin()

    def begin(self, *, muted: bool = False) -> None:
        """Start on another call's text. A muted one is read for its tags alone."""
        if self.fault:
            self.fault, self._grounding, self._seen = "", self._new_grounding(), set()
            self._written = []
        self.tags: list[Tag] = []
        self._muted = muted
        self._repeats = 0
        self._is_resuming = True
        self._tag_reader, self._sentence_reader = TagReader(), SentenceReader(self._links.begins_address)

    @property
    def has_answered(self) -> bool:
        """Something more than a lead-in has passed."""
        return not all(map(is_lead_in, (*self.sentences, *(each.read for each in self._held if not each.leads_on))))

    @property
    def is_looping(self) -> bool:
        return self._repeats >= MAX_REPEATS or len(self.tags) > MAX_TAGS or self._sentence_reader.has_run_away

    @property
    def has_stopped(self) -> bool:
        return bool(self.fault) or self.is_looping

    def split(self, chunk: str) -> list[str]:
        """The sentences that this chunk completes, unchecked."""
        return self._split(self._tag_reader.feed(_CONTROLS.sub("", chunk)))

    def split_rest(self, *, cut_off: bool) -> list[str]:
        """A sentence that was cut off may end in half a price, so it is dropped."""
        found = [] if cut_off or self.has_stopped else self._split(self._tag_reader.close())
        rest = self._sentence_reader.close()
        return [*found, rest] if not (cut_off or self.is_looping) or rest.rstrip().endswith(GAP) else found

    def check(self, written: Sequence[str]) -> list[str]:
        """What the visitor may read now."""
        ready = []
        for sentence in filter(None, map(self._read, written)):
            is_final = bool(sentence.statement.fault) and not self._doubted  # No citation can mend its words.
            if self._doubted or not self._judge(sentence, self._links.cited(self.tags), is_final=is_final):
                self._doubted += [] if is_final else [sentence]
            ready += self._ready()
        return ready

    def settle(self, shown: Sequence[Item] = ()) -> list[str]:
        """Judge the doubted sentences again, now that the call has ended. `shown` is what tools and links point at."""
        cited = [*self._links.cited(self.tags), *shown]
        doubted, self._doubted = self._doubted, []
        if self._safety and self._may_reassure and self._written:
            if fault := self._safety.fault_in(self._written, cited):
                self.is_unsafe = True
                self._withhold(fault, is_main=True)
            self.items += self._safety.quoted
        for sentence in doubted:
            if not self.fault:
                self._judge(sentence, cited, is_final=True)
        is_bare_yes = self._held and self._held[-1].statement.is_bare and not self.has_answered
        if is_bare_yes and self._enforced:
            verdict = self._grounding.judge(self._grounding.confirmed(), cited, is_final=True)
            if verdict.fault:
                self._withhold(verdict.fault, is_main=True)
        return self._ready()

    def release(self) -> list[str]:
        """All that is held."""
        held, self._held = self._held, []
        ready = []
        for sentence in held:
            lead = sentence.lead if self.sentences else ""
            self.sentences.append(lead + sentence.read)
            ready.append(lead + self._links.disarm(sentence.markdown))
        return ready

    def drop_held(self) -> None:
        self._held = []

    def _split(self, parts: Iterable[str | Tag]) -> list[str]:
        found: list[str] = []
        for part in parts:
            if isinstance(part, Tag):
                self._repeats += part in self.tags
                self.tags += [] if part in self.tags else [part]
            found += self._sentence_reader.feed(GAP if isinstance(part, Tag) else part)
        return found

    def _read(self, written: str) -> _Sentence | None:
        """None for what is never shown, whatever the reply cites."""
        if self._muted or self.fault or is_echo(written):
            return None
        markdown = self._links.rewrite(_without_gaps(written))
        if _DEBRIS.fullmatch(markdown) or self._is_repeat(markdown):
            return None
        read = without_targets(markdown)
        statement = self._grounding.read(read)
        if self._safety:
            text = with_queries(markdown)
            self._may_reassure = self._may_reassure or self._safety.must_wait(text, self._written)
            self._written.append(text)
        lead = "\n\n" if self._is_resuming else markdown.removesuffix(markdown.lstrip())
        self._is_resuming = False
        return _Sentence(lead, markdown.lstrip(), read.lstrip(), statement)

    def _judge(self, sentence: _Sentence, cited: Sequence[Item], *, is_final: bool) -> bool:
        verdict = self._grounding.judge(sentence.statement, cited, is_final=is_final)
        if not (verdict.fault and self._enforced):
            self.items += verdict.items
            self.uncited += verdict.uncited
            self._held.append(sentence)
            return True
        if is_final:
            # What is left of a warning may read as the opposite.
            is_guarded = self._safety is not None and self._safety.is_guarded
            self._withhold(verdict.fault, is_main=is_guarded or not self.has_answered)
        return False

    def _withhold(self, fault: str, *, is_main: bool) -> None:
        self.withheld.append(fault)
        if is_main:
            self.fault = fault
            self.drop_held()
        # A "Yes!" goes with the sentence that it stood for. A list's heading may have more lines to come.
        self._held = [each for each in self._held if not each.statement.is_bare]

    def _ready(self) -> list[str]:
        is_waiting = self._may_reassure or (self._held and self._held[-1].leads_on)
        return [] if is_waiting else self.release()

    def _is_repeat(self, sentence: str) -> bool:
        """Two entries of a list may well have the same price, but not after the same line."""
        own = key = squeezed(sentence) or sentence
        if _LIST_LINE.match(sentence) or is_code_block(sentence) or len(sentence.split()) <= 2:
            key = f"{self._previous} {key}"
        if key in self._seen:
            self._repeats += 1
            return True
        self._seen.add(key)
        self._previous = own
        return False


def _without_gaps(sentence: str) -> str:
    """Close up where tags were, with whatever only wrapped them."""
    text = _GAP_BEFORE_BREAK.sub("", _AROUND_GAP.sub(GAP, sentence))
    return _GAP_AFTER_BREAK.sub("", text).replace(GAP, " ").rstrip()
