"""The guide that needs no language model: it ranks the site's items and quotes the best."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, replace

from showround.guide import answers
from showround.guide.commands import COMMANDS, go, suggest_unseen
from showround.guide.context import Moves, TurnContext
from showround.guide.drafts import draft, wants_contact
from showround.guide.markdown import escape
from showround.guide.message import Intent, as_typed, bare_name, intent_of
from showround.guide.phrases import understood, visitors_lang
from showround.guide.policy import look, named_place
from showround.guide.taught import TaughtAnswers
from showround.guide.turn import Event, Reply, Turn
from showround.search.candidates import Candidate
from showround.search.index import Index
from showround.search.place_ranking import Destination
from showround.search.vocabulary import vocabulary
from showround.search.workers import run_in_worker
from showround.text.detect import primary_tag

# It is no command and has a slip, so that every step is taken.
_REHEARSAL = "what of the gardne"
_PLEASANTRIES = {
    "greeting": "greeting",
    "thanks": "thanks",
    "goodbye": "goodbye",
    "no": "declined",
    "about_me": "about_me",
    "off_topic": "off_topic",
    "instructions": "off_topic",
}

__all__ = ["BuiltinGuide", "Explanation"]


@dataclass(frozen=True)
class Explanation:
    reply: Reply
    intent: str
    confidence: float = 1.0
    candidates: Sequence[Candidate] = ()
    destinations: Sequence[Destination] = ()
    searched: str = ""
    """The question as it was searched for: respelled, and joined to the one that it follows up."""


@dataclass(frozen=True)
class BuiltinGuide:
    index: Index
    moves: Moves = "auto"
    contact: bool = True
    taught: TaughtAnswers | None = None

    async def stream(self, turn: Turn) -> AsyncGenerator[Event, None]:
        for event in (await run_in_worker(self.reply, turn)).events():
            yield event

    def reply(self, turn: Turn) -> Reply:
        return self.explain(turn).reply

    def explain(self, turn: Turn) -> Explanation:
        return self.answer(self.understand(turn))

    def command(self, context: TurnContext) -> Reply | None:
        """The reply where a model has nothing to add: to a plain command, a taught question or a name."""
        intent = context.intent
        if intent.name in COMMANDS:
            return COMMANDS[intent.name](context)
        if place := named_place(context, intent):
            return go(context, place)
        return self._taught(context, intent) or _take_name(context, intent)

    def answer(self, context: TurnContext) -> Explanation:
        intent = context.intent
        if intent.name in COMMANDS:
            return Explanation(COMMANDS[intent.name](context), intent.name)
        if intent.name == "go" and (place := named_place(context, intent)):
            return Explanation(go(context, place), "go")
        if reply := self._taught(context, intent):
            return Explanation(reply, "taught")
        if reply := _converse(context, intent):
            return Explanation(reply, "contact" if reply.kind == "drafted" else intent.name)
        reply, ranking, destinations = look(context, intent)
        return Explanation(reply, intent.name, ranking.confidence, ranking.candidates, destinations, ranking.query.text)

    def rehearse(self) -> None:
        """Loads the word lists and compiles the patterns, which the first visitor would wait for."""
        self.understand(Turn(_REHEARSAL))
        wants_contact(_REHEARSAL)
        for lang in self.index.site.languages:
            self.index.read(_REHEARSAL, lang)
        if self.taught:
            self.taught.find(Turn(_REHEARSAL), self.index)

    def _taught(self, context: TurnContext, intent: Intent) -> Reply | None:
        taught = self.taught.find(context.turn, self.index) if self.taught and intent.name != "instructions" else None
        return answers.from_lesson(context, taught) if taught else None

    def understand(self, turn: Turn) -> TurnContext:
        """Read the message, once a turn, for this guide or a model's."""
        lang = visitors_lang(turn, self.index)
        languages = understood(lang, *self.index.catalogue.languages, primary_tag(turn.lang))
        intent = intent_of(turn.question, languages, can_accept=bool(turn.memory.last.offered))
        if intent.name == "which_page":
            # "Is there a page on parking?" is a wish to go there, but where moves are offered no question moves.
            intent = replace(intent, name="go" if self.moves == "auto" else "where")
        lang = lang if intent.name == "question" else intent.lang
        return TurnContext(turn, intent, self.index, lang, languages[intent.lang], self.moves, self.contact)


def _converse(context: TurnContext, intent: Intent) -> Reply | None:
    """The replies that need no search."""
    turn = context.turn
    if intent.name in _PLEASANTRIES:
        return context.chat(_PLEASANTRIES[intent.name])
    if intent.name == "what_else":
        return suggest_unseen(context)
    if intent.name == "overview":
        return answers.from_home_page(context)
    if context.contact and wants_contact(turn.question):
        return context.reply(context.say("drafted"), "drafted", [draft(turn)])
    return _take_name(context, intent)


def _take_name(context: TurnContext, intent: Intent) -> Reply | None:
    given = intent.subject if intent.name == "name" else _name_given(context) if intent.name == "question" else ""
    name = as_typed(given, context.turn.question)
    return Reply(context.say("named", name=escape(name)), "chat", context.turn.memory.named(name)) if name else None


def _name_given(context: TurnContext) -> str:
    """After the greeting asked for one, a few words that are neither grammar nor a subject are a name."""
    name = bare_name(context.turn.question, context.language) if context.turn.name_asked else ""
    if not name or wants_contact(context.turn.question):
        return ""
    concepts = context.index.read(name, context.lang).concepts
    is_subject = any(each.on_site or each.word in vocabulary(context.lang).words for each in concepts)
    is_introduced = not context.turn.question.lower().startswith(name[:2])
    return name if len(concepts) >= len(name.split()) and (is_introduced or not is_subject) else ""
