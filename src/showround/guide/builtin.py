"""The guide that needs no language model: it understands a message, and gives it to the part that replies."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, replace

from showround import languages
from showround.guide import answers, policy
from showround.guide.actions import offer, show
from showround.guide.commands import COMMANDS, CONVERSATION, go
from showround.guide.context import Moves, TurnContext
from showround.guide.drafts import wants_contact
from showround.guide.message import Intent, Reading, read_message
from showround.guide.moves import named_place
from showround.guide.quoting import bold
from showround.guide.taught import TaughtAnswers
from showround.guide.turn import Event, Reply, Turn
from showround.guide.whole.requirements import check_requirements
from showround.search.candidates import Candidate
from showround.search.index import Index
from showround.search.place_ranking import Destination
from showround.search.workers import run_in_worker
from showround.text.detect import language_of, primary_tag

# It is no command and has a slip, so that every step is taken.
_REHEARSAL = "what of the gardne"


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
        return self.answer(self.understand(turn)).reply

    def explain(self, turn: Turn) -> Explanation:
        """With what search finds for a question, even where the reply had no need of that."""
        context = self.understand(turn)
        explanation = self.answer(context)
        if explanation.candidates or not context.intent.is_question:
            return explanation
        ranking = context.ranking
        return replace(
            explanation, confidence=ranking.confidence, candidates=ranking.candidates, searched=ranking.query.text
        )

    def understand(self, turn: Turn) -> TurnContext:
        """Read the message, once a turn, for this guide or a model's."""
        lang = self._visitors_lang(turn)
        langs = [*dict.fromkeys([lang, *self.index.catalogue.languages, primary_tag(turn.lang), languages.ENGLISH])]
        reading = read_message(turn, langs, self.index.encoders.embedder)
        intent = reading.intents[0]
        if policy.is_on_site(intent, self.index, lang):
            reading = Reading((Intent("lookup", intent.text),))
        if reading.visitor:
            turn = replace(turn, memory=turn.memory.named(reading.visitor))
        return TurnContext(turn, reading, self.index, intent.lang or lang, self.moves, self.contact)

    def command(self, context: TurnContext) -> Reply | None:
        """The reply where a model has nothing to add: to a plain command, a name or a taught question."""
        if carry_out := COMMANDS.get(context.intent.name):
            return carry_out(context)
        if place := named_place(context):
            return go(context, place)
        return self._taught(context)

    def answer(self, context: TurnContext) -> Explanation:
        name = context.intent.name
        if reply := self.command(context):
            return Explanation(reply, name if name in COMMANDS or reply.kind == "moved" else "taught")
        if not wants_contact(context.turn.question) and (reply := check_requirements(context)):
            return Explanation(reply, "requirements")
        if len(context.reading.intents) > 1:
            return self._answer_each(context)
        if (converse := CONVERSATION.get(name)) and (reply := converse(context)):
            return Explanation(reply, name)
        reply, ranking, destinations = policy.respond(context)
        if ranking is None:
            return Explanation(reply, name)
        return Explanation(reply, name, ranking.confidence, ranking.candidates, destinations, ranking.query.text)

    def rehearse(self) -> None:
        """Loads the word lists and compiles the patterns, which the first visitor would wait for."""
        self.understand(Turn(_REHEARSAL))
        for lang in self.index.site.languages:
            self.index.read(_REHEARSAL, lang)
        if self.taught:
            self.taught.find(Turn(_REHEARSAL), self.index)

    def _taught(self, context: TurnContext) -> Reply | None:
        if self.taught is None or len(context.reading.intents) > 1:
            return None
        taught = self.taught.find(context.turn, self.index)
        return answers.from_lesson(context, taught) if taught else None

    def _answer_each(self, context: TurnContext) -> Explanation:
        """Each question is a turn of its own, after the one before. The page shows the first answer."""
        turn, explained, blocks = context.turn, [], []
        for intent in context.reading.intents:
            turn = replace(turn, question=intent.text)
            explained.append(self.answer(replace(context, turn=turn, reading=Reading((intent,)), moves="auto")))
            reply = explained[-1].reply
            blocks.append(reply.text if reply.kind == "answered" else f"{bold(intent.text)} {context.say('unknown')}")
            turn = replace(turn, memory=reply.memory)
        text, replies = "\n\n".join(blocks), [each.reply for each in explained]
        if not (answered := [each for each in replies if each.kind == "answered"]):
            return replace(explained[0], reply=answers.in_doubt(context, context.ranking))
        items = list(dict.fromkeys(item for each in answered for item in each.sources[:1]))
        steps = show(context.site, items, context.turn.page)
        elsewhere = offer([item for item in items if item.page != items[0].page])
        return replace(explained[0], reply=context.answer(text, items, (*steps, *elsewhere)))

    def _visitors_lang(self, turn: Turn) -> str:
        """That of the page, unless the question shows another. A language that the site lacks needs more proof."""
        site = self.index.site
        page = site.page(turn.page)
        presumed = page.lang if page else primary_tag(turn.lang) or site.lang
        hinted = language_of(turn.question, presumed, margin=1)
        is_expected = hinted in (languages.ENGLISH, *self.index.catalogue.languages)
        return hinted if is_expected else language_of(turn.question, presumed)
