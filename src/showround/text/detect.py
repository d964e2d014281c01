"""Which language a text is in. Templates often leave `lang="en"` on a page that is not English."""

import re
from collections import Counter

_FUNCTION_WORDS = {
    "en": """a about after all also am an and any are as at be been before being but by can could did do does for from
        had has have he her here hers him his how i if in into is it its just may me might must my no not of on or our
        shall she should so some than that the their them then there these they this those to too us very was we were
        what when where which who whom whose why will with would you your yours""",
    "de": """aber alle als am an auch auf aus bei bin bis da das dass dem den denn der des die diese dieser doch du ein
        eine einem einen einer eines er es euch euer eure für gibt hab habe haben habt hat ich ihm ihn ihr ihre im in
        ist kann kein keine können man mein mich mir mit nach nicht noch oder sein seine sich sie sind um und uns unser
        unsere vom von wann war warum was welche welcher welches wenn wer werden wie wir wird wo wurde zu zum zur
        über""",
    "fr": """a au aux avec avez c ce ces cette chez combien comment d dans de des du elle en est et il ils j je l la le
        les leur ma mais me mes moi mon n ne nos notre nous on ont ou où par pas peut peux pour pourquoi qu quand que
        quel quelle quelles quels qui quoi s sa se ses son sont sur tu un une vos votre vous y à ça êtes être""",
    "es": """a al como con cuando cuál cuándo cuánto cómo de del donde dónde el ella en es esta este está están hay la
        las le lo los me mi muy más no nos nuestra nuestro o para pero por puedo que quién qué se si sin sobre son su
        sus te tiene tienen tu un una usted y yo él""",
    "pt": """a ao aos as com como da das de do dos e ela ele em essa esse está eu foi há mais mas meu minha na nas no
        nos nossa nosso não o onde os ou para pela pelo por posso qual quando quanto que quem se sem seu sua são tem
        têm um uma você vocês à é""",
    "it": """a agli ai al alla anche che chi ci come con cosa da dal dei del della delle di dove e gli ha hanno i il in
        io la le lo ma mi nel nella noi non nostra nostro per più posso quale quando quanto se si sono su sua suo un
        una uno voi è""",
    "nl": """aan als bij dan dat de deze die dit door een en er heb hebben heeft het hij hoe ik in is je jullie kan maar
        met mijn naar niet of om ons onze ook op te u uit van voor waar wanneer wat we welke wie wij wordt zijn""",
    "ar": "في من على إلى عن هل ما ماذا متى أين كم كيف هو هي هذا هذه أن مع أو لا التي الذي لديكم",
}
FUNCTION_WORDS = {lang: frozenset(words.split()) for lang, words in _FUNCTION_WORDS.items()}
_LANGUAGES_OF = {
    word: tuple(lang for lang, words in FUNCTION_WORDS.items() if word in words)
    for word in frozenset().union(*FUNCTION_WORDS.values())
}

# Kana comes before Han, since Japanese has both. The other languages named use the script too.
_SCRIPTS = (
    (re.compile("[\u3040-\u30ff]"), ("ja",)),
    (re.compile("[\uac00-\ud7af]"), ("ko",)),
    (re.compile("[\u4e00-\u9fff]"), ("zh", "ja")),
    (re.compile("[\u0600-\u06ff]"), ("ar", "fa", "ur")),
    (re.compile("[\u0400-\u04ff]"), ("ru", "uk", "bg", "sr")),
    (re.compile("[\u0370-\u03ff]"), ("el",)),
    (re.compile("[\u0590-\u05ff]"), ("he",)),
    (re.compile("[\u0900-\u097f]"), ("hi", "mr", "ne")),
    (re.compile("[\u0e00-\u0e7f]"), ("th",)),
)
_ANY_SCRIPT = re.compile("|".join(script.pattern for script, _ in _SCRIPTS))
# Three-letter codes and countries are not valid where a two-letter code exists, but pages have them.
_MISWRITTEN = {
    wrong: lang
    for lang, wrongs in {
        "en": "eng us",
        "de": "deu ger",
        "fr": "fra fre",
        "es": "spa",
        "pt": "por",
        "ja": "jpn jp",
    }.items()
    for wrong in wrongs.split()
}
_WORD = re.compile(r"[^\W\d_]+")
_ASCII_WORD = re.compile("[a-z]+")  # The same words where there are no others, in half the time.
_SAMPLE_LENGTH = 6_000
# Kana is only a part of Japanese text, and names in Latin letters are common in all of these.
_SCRIPT_SHARE = 0.15


def primary_tag(lang: str | None) -> str:
    """`de` for `de-AT`; empty for nonsense."""
    tag = re.split("[-_]", (lang or "").strip().lower())[0]
    tag = _MISWRITTEN.get(tag, tag)
    return tag if tag.isalpha() and len(tag) in (2, 3) else ""


def language_of(text: str, presumed: str, margin: int = 2) -> str:
    """`presumed`, unless another language has twice its function words and at least `margin` more."""
    sample = text[:_SAMPLE_LENGTH]
    if not sample.isascii() and _ANY_SCRIPT.search(sample):
        for script, languages in _SCRIPTS:
            if len(script.findall(sample)) > _SCRIPT_SHARE * len(sample):
                return presumed if presumed in languages else languages[0]
    words = (_ASCII_WORD if sample.isascii() else _WORD).findall(sample.lower())
    votes = Counter([lang for word in words if word in _LANGUAGES_OF for lang in _LANGUAGES_OF[word]])
    if not votes:
        return presumed
    best, count = votes.most_common(1)[0]
    if presumed not in FUNCTION_WORDS and count < len(sample.split()) / 4:
        return presumed
    return best if count >= max(2 * votes[presumed], votes[presumed] + margin) else presumed
