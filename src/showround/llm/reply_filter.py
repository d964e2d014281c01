"""A model's text on its way to the visitor: tags come out, and each sentence is checked before it is let through."""

import re
from collections.abc import Iterable, Iterator

from showround.guide.turn import Reply
from showround.llm.claims.check import ClaimCheck
from showround.llm.claims.words import squeezed
from showround.llm.food_safety.check import FoodSafetyCheck
from showround.llm.links import Links, with_queries, without_targets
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


class ReplyFilter:
    """One reply, which may take several calls to the model."""

    def __init__(self, links: Links, claims: ClaimCheck, safety: FoodSafetyCheck | None, *, enforced: bool) -> None:
        self.sentences: list[str] = []
        """Those that were let through, as the visitor reads them."""
        self.items: list[Item] = []
        """The items that bore out their figures and quotations."""
        self.fault = ""
        """Why a sentence was withheld. Nothing is let through after it."""
        self.is_unsafe = False
        """The fault is one of food safety. The rest is then read for its tags, which may name the dish."""
        self._links = links
        self._safety = safety
        self._held: list[str] = []
        self._claims = claims
        self._enforced = enforced
        self._seen: set[str] = set()
        self.begin()

    def begin(self, *, muted: bool = False) -> None:
        """Start on another call's text. A muted one is read for its tags alone."""
        self.tags: list[Tag] = []
        self._muted = muted
        self._repeats = 0
        self._resuming = bool(self.sentences)
        self._tag_reader, self._sentence_reader = TagReader(), SentenceReader()

    @property
    def text(self) -> str:
        return "".join(self.sentences)

    @property
    def is_looping(self) -> bool:
        return self._repeats >= MAX_REPEATS or len(self.tags) > MAX_TAGS or self._sentence_reader.has_run_away

    @property
    def has_stopped(self) -> bool:
        return (bool(self.fault) and not self.is_unsafe) or self.is_looping

    def has_said(self, reply: Reply) -> bool:
        """Whether another reply gives the same figures, or the same sentence."""
        repeated = (each for each in self.sentences if squeezed(each) in squeezed(reply.text))
        return any(item in self.items for item in reply.sources[:1]) or any(map(_is_substantial, repeated))

    def feed(self, chunk: str) -> Iterator[str]:
        return self._take(self._tag_reader.feed(_CONTROLS.sub("", chunk)))

    def end(self, *, cut_off: bool) -> Iterator[str]:
        """A sentence that was cut off may end in half a price, so it is dropped."""
        if not (cut_off or self.has_stopped):
            yield from self._take(self._tag_reader.close())
        rest = self._sentence_reader.close()
        if not self.fault and (not (cut_off or self.is_looping) or rest.rstrip().endswith(GAP)):
            yield from self._say(rest)

    def _take(self, parts: Iterable[str | Tag]) -> Iterator[str]:
        for part in parts:
            if self.has_stopped:
                return
            if isinstance(part, Tag):
                self._note(part)
            for sentence in self._sentence_reader.feed(GAP if isinstance(part, Tag) else part):
                if not self.has_stopped:
                    yield from self._say(sentence)

    def _note(self, tag: Tag) -> None:
        if tag in self.tags:
            self._repeats += 1
        else:
            self.tags.append(tag)

    def _say(self, written: str) -> Iterator[str]:
        if self._muted or self.fault or is_echo(written):
            return
        sentence = self._links.rewrite(_without_gaps(written))
        if _DEBRIS.fullmatch(sentence) or self._is_repeat(sentence):
            return
        read = without_targets(sentence)
        if self._safety and (fault := self._safety.fault_in(with_queries(sentence))):
            self.is_unsafe = True
            self._withhold(fault)
            return
        verdict = self._claims.check(read)
        if verdict.fault and self._enforced:
            self.is_unsafe = bool(self._safety and self._safety.is_guarded)
            self._withhold(verdict.fault)
            return
        self.items += (*(self._safety.quoted if self._safety else ()), *verdict.items)
        lead = self._lead(sentence)
        self.sentences.append(lead + read.lstrip())
        self._held.append(lead + self._links.disarm(sentence.lstrip()))
        if not (self._safety and (self._safety.is_guarded or _LEADS_ON.search(read))):
            yield from self.release()

    def release(self) -> Iterator[str]:
        """What has waited for the next sentence or, on food safety, for the whole reply."""
        held, self._held = self._held, []
        yield from held

    def _withhold(self, fault: str) -> None:
        self.fault = fault
        self.drop_held()

    def drop_held(self) -> None:
        """Above the site's list of allergens, a line such as "the brownie is made without:" would deny them."""
        del self.sentences[len(self.sentences) - len(self._held) :]
        self._held = []

    def _lead(self, sentence: str) -> str:
        """The white space that joins a sentence to the one before."""
        if self._resuming:
            self._resuming = False
            return "\n\n"
        return sentence[: len(sentence) - len(sentence.lstrip())] if self.sentences else ""

    def _is_repeat(self, sentence: str) -> bool:
        """Two entries of a list may well have the same price, but not after the same line."""
        key = squeezed(sentence) or sentence
        if self.sentences and (_LIST_LINE.match(sentence) or is_code_block(sentence) or not _is_substantial(sentence)):
            key = f"{squeezed(self.sentences[-1])} {key}"
        if key in self._seen:
            self._repeats += 1
            return True
        self._seen.add(key)
        return False


def _is_substantial(sentence: str) -> bool:
    return len(sentence.split()) > 2


def _without_gaps(sentence: str) -> str:
    """Close up where tags were, with whatever only wrapped them."""
    text = _GAP_BEFORE_BREAK.sub("", _AROUND_GAP.sub(GAP, sentence))
    return _GAP_AFTER_BREAK.sub("", text).replace(GAP, " ").rstrip()
