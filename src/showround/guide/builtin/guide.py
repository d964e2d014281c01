"""Decide what to do with one message."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, replace

from showround.guide.builtin import answers
from showround.guide.builtin.commands import COMMANDS, go, suggest_unseen
from showround.guide.builtin.intents import Intent, as_typed, bare_name, intent_of
from showround.guide.builtin.language import understood, visitors_lang
from showround.guide.builtin.looking import look, named_place
from showround.guide.builtin.scene import Moves, Scene
from showround.guide.drafts import draft, wants_contact
from showround.guide.markdown import escape
from showround.guide.taught import TaughtAnswers
from showround.guide.turn import Event, Reply, Turn
from showround.search.gathering import Candidate
from showround.search.index import Index
from showround.search.queue import rank
from showround.search.vocabulary import vocabulary
from showround.search.wayfinding import Destination
from showround.site.language import primary_tag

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
        for event in (await rank(self.reply, turn)).events():
            yield event

    def reply(self, turn: Turn) -> Reply:
        return self.explain(turn).reply

    def command(self, turn: Turn) -> Reply | None:
        """The reply where a model has nothing to add: to a plain command, a taught question or a name."""
        scene, intent = self._understand(turn)
        if intent.name in COMMANDS:
            return COMMANDS[intent.name](scene)
        if place := named_place(scene, intent):
            return go(scene, place)
        return self._taught(scene, intent) or _take_name(scene, intent)

    def intent(self, turn: Turn) -> str:
        """The name of the command that the message is, or "question"."""
        return self._understand(turn)[1].name

    def explain(self, turn: Turn) -> Explanation:
        scene, intent = self._understand(turn)
        if intent.name in COMMANDS:
            return Explanation(COMMANDS[intent.name](scene), intent.name)
        if intent.name == "go" and (place := named_place(scene, intent)):
            return Explanation(go(scene, place), "go")
        if reply := self._taught(scene, intent):
            return Explanation(reply, "taught")
        if reply := _converse(scene, intent):
            return Explanation(reply, "contact" if reply.kind == "drafted" else intent.name)
        reply, ranking, destinations = look(scene, intent)
        return Explanation(reply, intent.name, ranking.confidence, ranking.candidates, destinations, ranking.query.text)

    def rehearse(self) -> None:
        """Loads the word lists and compiles the patterns, which the first visitor would wait for."""
        self._understand(Turn(_REHEARSAL))
        wants_contact(_REHEARSAL)
        for lang in self.index.site.languages:
            self.index.read(_REHEARSAL, lang)
        if self.taught:
            self.taught.find(Turn(_REHEARSAL), self.index)

    def _taught(self, scene: Scene, intent: Intent) -> Reply | None:
        taught = self.taught.find(scene.turn, self.index) if self.taught and intent.name != "instructions" else None
        return answers.from_lesson(scene, taught) if taught else None

    def _understand(self, turn: Turn) -> tuple[Scene, Intent]:
        lang = visitors_lang(turn, self.index)
        languages = understood(lang, *self.index.catalogue.languages, primary_tag(turn.lang))
        intent = intent_of(turn.question, languages, can_accept=bool(turn.memory.last.offered))
        if intent.name == "which_page":
            # "Is there a page on parking?" is a wish to go there, but where moves are offered no question moves.
            intent = replace(intent, name="go" if self.moves == "auto" else "where")
        lang = lang if intent.name == "question" else intent.lang
        return Scene(turn, self.index, lang, languages[intent.lang], self.moves, self.contact), intent


def _converse(scene: Scene, intent: Intent) -> Reply | None:
    """The replies that need no search."""
    turn = scene.turn
    if intent.name in _PLEASANTRIES:
        return scene.chat(_PLEASANTRIES[intent.name])
    if intent.name == "what_else":
        return suggest_unseen(scene)
    if intent.name == "overview":
        return answers.from_home_page(scene)
    if scene.contact and wants_contact(turn.question):
        return scene.reply(scene.say("drafted"), "drafted", [draft(turn)])
    return _take_name(scene, intent)


def _take_name(scene: Scene, intent: Intent) -> Reply | None:
    given = intent.subject if intent.name == "name" else _name_given(scene) if intent.name == "question" else ""
    name = as_typed(given, scene.turn.question)
    return Reply(scene.say("named", name=escape(name)), "chat", scene.turn.memory.named(name)) if name else None


def _name_given(scene: Scene) -> str:
    """After the greeting asked for one, a few words that are neither grammar nor a subject are a name."""
    name = bare_name(scene.turn.question, scene.language) if scene.turn.name_asked else ""
    if not name or wants_contact(scene.turn.question):
        return ""
    concepts = scene.index.read(name, scene.lang).concepts
    is_subject = any(each.on_site or each.word in vocabulary(scene.lang).words for each in concepts)
    is_introduced = not scene.turn.question.lower().startswith(name[:2])
    return name if len(concepts) >= len(name.split()) and (is_introduced or not is_subject) else ""
