"""Questions to start with. Each is put to the guide first, and kept only if the answer comes from the right place."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from showround.guide.actions import Navigate
from showround.guide.tour import main_pages, main_sections
from showround.guide.turn import Reply, Turn
from showround.search.kinds import kinds_held
from showround.site.model import Item, Page, Site

ABOUT = {
    "en": "Tell me about “{}”",
    "de": "Was gibt es zu „{}“?",
    "fr": "Parlez-moi de «\u00a0{}\u00a0»",
    "es": "Háblame de «{}»",
    "pt": "Fale-me sobre “{}”",
    "ja": "「{}」について教えてください",
    "ar": "أخبرني عن «{}»",
}

WANTED = 3
# Each trial is a whole turn, and the first visitor is waiting.
MAX_TRIALS = 12
TRIALS_OF_ONE_KIND = 5
# What fits a button on two lines.
MAX_CHARACTERS = 64
MAX_TITLE_WORDS = 4
# A question on its own is mostly a slogan: "Ready to begin?"
SMALLEST_FAQ = 3
# What a site most wants known is not further down a page than this.
MAX_ITEMS = 150

_NUMBERING = re.compile(r"^(?:Q|[\d.]+)[.:)]\s+")
_SAYS_NOTHING = re.compile(
    r"(?i)about|home|welcome|intro|overview|abstract|links|hello|hi\b"
    r"|über|willkommen|start|à propos|bienven|accueil|sobre"
)


@dataclass(frozen=True)
class Topic:
    heading: re.Pattern[str]
    questions: dict[str, str]
    """By language."""
    fact: str
    """Where a kind of fact answers it, the item must hold one, and may have the heading's words in its own text."""


def _topic(headings: str = r"\w+", fact: str = "", **questions: str) -> Topic:
    return Topic(re.compile(rf"(?<![a-z])(?:{headings})(?![a-z])", re.IGNORECASE), questions, fact)


TOPICS = (
    _topic(
        r"open|^hours|(?:opening|office|business|store) (?:hours|times)|closed"
        r"|\w*öffn\w*|horaires?|ouver\w*|hor[aá]rios?|abi?ert[oa]s?|営業|ساعات",
        fact="hours",
        en="What are the opening hours?",
        de="Wie sind die Öffnungszeiten?",
        fr="Quels sont les horaires d’ouverture\u00a0?",
        es="¿Cuál es el horario?",
        pt="Qual é o horário de funcionamento?",
        ja="営業時間を教えてください",
        ar="ما هي ساعات العمل؟",
    ),
    _topic(
        "install(?:ation|ing)?|instalación|instalação|インストール|التثبيت",
        en="How do I install it?",
        de="Wie funktioniert die Installation?",
        fr="Comment se passe l’installation\u00a0?",
        es="¿Cómo es la instalación?",
        pt="Como é a instalação?",
        ja="インストール方法を教えてください",
        ar="ما هي طريقة التثبيت؟",
    ),
    _topic(
        "^(?:work |professional )?experiences?$|employment|berufserfahrung|expériences?|experi[eê]ncia|職歴|الخبرة",
        en="What work experience is there?",
        de="Welche Berufserfahrung gibt es?",
        fr="Quelle est l’expérience professionnelle\u00a0?",
        es="¿Cuál es la experiencia laboral?",
        pt="Qual é a experiência profissional?",
        ja="職歴を教えてください",
        ar="ما هي الخبرة المهنية؟",
    ),
    _topic(
        "skills|kenntnisse|fähigkeiten|compétences|habilidades|competências|スキル|المهارات",
        en="What are the main skills?",
        de="Welche Kenntnisse gibt es?",
        fr="Quelles sont les compétences\u00a0?",
        es="¿Cuáles son las habilidades?",
        pt="Quais são as competências?",
        ja="スキルを教えてください",
        ar="ما هي المهارات؟",
    ),
    _topic(
        "projects|projekte|projets|proyectos|projetos|プロジェクト|المشاريع",
        en="What projects are there?",
        de="Welche Projekte gibt es?",
        fr="Quels sont les projets\u00a0?",
        es="¿Qué proyectos hay?",
        pt="Quais são os projetos?",
        ja="プロジェクトを教えてください",
        ar="ما هي المشاريع؟",
    ),
    _topic(
        "services|leistungen|prestations|servicios|serviços|サービス|الخدمات",
        en="What services do you offer?",
        de="Welche Leistungen bieten Sie an?",
        fr="Quels services proposez-vous\u00a0?",
        es="¿Qué servicios ofrecen?",
        pt="Que serviços oferecem?",
        ja="サービスを教えてください",
        ar="ما هي الخدمات؟",
    ),
    _topic(
        "prices|pricing|rates|fees|preise|tarifs|precios|tarifas|preços|料金|الأسعار",
        en="What are the prices?",
        de="Wie sind die Preise?",
        fr="Quels sont les tarifs\u00a0?",
        es="¿Cuáles son los precios?",
        pt="Quais são os preços?",
        ja="料金を教えてください",
        ar="ما هي الأسعار؟",
    ),
    _topic(
        fact="address",
        en="What is the address?",
        de="Wie lautet die Adresse?",
        fr="Quelle est l’adresse\u00a0?",
        es="¿Cuál es la dirección?",
        pt="Qual é o endereço?",
        ja="住所を教えてください",
        ar="ما هو العنوان؟",
    ),
    _topic(
        "research(?: interests)?$|forschung|investigación",
        en="What is the research about?",
        de="Worum geht es in der Forschung?",
        es="¿De qué trata la investigación?",
    ),
    _topic(
        fact="email",
        en="What are the contact details?",
        de="Wie lauten die Kontaktdaten?",
        fr="Quelles sont les coordonnées de contact\u00a0?",
        es="¿Cuáles son los datos de contacto?",
        pt="Quais são os dados de contato?",
        ja="連絡先を教えてください",
        ar="ما هي بيانات الاتصال؟",
    ),
)


@dataclass(frozen=True)
class _Candidate:
    question: str
    answers: frozenset[str]
    """The ids of the items, any of which would be a right answer."""


def suggested_questions(site: Site, reply: Callable[[Turn], Reply], lang: str) -> tuple[str, ...]:
    """Up to three, about different places. `reply` is the built-in guide's."""
    pages = main_pages(site, lang)
    kinds = (islice(kind, TRIALS_OF_ONE_KIND) for kind in (_usual(pages, lang), _sites_own(pages)))
    in_turn = (candidate for pair in zip_longest(*kinds) for candidate in pair if candidate)
    kept: dict[str, str] = {}
    for candidate in islice(chain(in_turn, _by_title(site, pages, lang)), MAX_TRIALS):
        if candidate.question in kept or not candidate.answers.isdisjoint(kept.values()):
            continue
        answer = _answering_item(reply(Turn(candidate.question, page=site.home.path, lang=lang)))
        if answer and answer.id in candidate.answers:
            kept[candidate.question] = answer.id
        if len(kept) == WANTED:
            break
    return tuple(kept)


def _answering_item(reply: Reply) -> Item | None:
    if reply.kind == "answered":
        return next(iter(reply.sources), None)
    places = (action.section or action.page for action in reply.actions if isinstance(action, Navigate))
    return next((item for place in places for item in place.items), None) if reply.kind == "moved" else None


def _usual(pages: list[Page], lang: str) -> Iterator[_Candidate]:
    """What visitors ask of many sites, where this one has a heading or a fact for it."""
    placed = [(item, (page.title, *item.headings, item.title)) for page in pages for item in page.items[:MAX_ITEMS]]
    for topic in TOPICS:
        answers = frozenset(item.id for item, names in placed if _is_about(topic, item, names))
        if answers and lang in topic.questions:
            yield _Candidate(topic.questions[lang], answers)


def _is_about(topic: Topic, item: Item, names: tuple[str, ...]) -> bool:
    if topic.fact:
        return topic.fact in kinds_held(item.content, item.lang) and any(map(topic.heading.search, (*names, item.text)))
    return any(topic.heading.search(name) for name in names if len(name.split()) <= MAX_TITLE_WORDS)


def _sites_own(pages: list[Page]) -> Iterator[_Candidate]:
    for page in pages:
        asked = [item for item in page.items if item.kind == "question" and item.title.endswith(("?", "？", "؟"))]
        for item in asked if len(asked) >= SMALLEST_FAQ else ():
            question = _NUMBERING.sub("", item.title)
            if len(question) <= MAX_CHARACTERS:
                yield _Candidate(question, frozenset([item.id]))


def _by_title(site: Site, pages: list[Page], lang: str) -> Iterator[_Candidate]:
    """The pages of the menu, then the main sections, then the cards of the first page."""
    titled = chain(
        ((page, page.title) for page in pages[1:] if page.in_menu),
        ((page, section.title) for page in pages for section in main_sections(page)),
        ((page, item.title) for page in pages[:1] for item in page.items if item.kind == "card"),
    )
    for page, title in titled:
        if lang in ABOUT and title != site.name and _names_a_subject(title):
            answers = frozenset(item.id for item in page.items if title in (page.title, *item.headings, item.title))
            yield _Candidate(ABOUT[lang].format(title.capitalize() if title.isupper() else title), answers)


def _names_a_subject(title: str) -> bool:
    is_short = 0 < len(title.split()) <= MAX_TITLE_WORDS
    return is_short and title[0].isalpha() and title[-1].isalnum() and not _SAYS_NOTHING.match(title)
