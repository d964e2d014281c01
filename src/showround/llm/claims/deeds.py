"""Claims to have sent or booked something, which the guide cannot do."""

from showround.llm.claims.words import any_of

_THING = (
    "(?:message|e-?mail|note|request|[ei]nquiry|table|booking|reservation|appointment|order|details|room|seats?|spot)"
)
_DONE = (
    "(?:sent|forwarded|e-?mailed|texted|delivered|submitted|relayed|notified|informed|contacted|booked|reserved"
    "|scheduled|confirmed|placed|ordered|cancell?ed|registered)"
)
_ADVERBS = r"(?:(?:just|now|already|also|successfully|gone ahead and|go ahead and|all) )*"
_I_HAVE = rf"\bI(?:'ve| have)? {_ADVERBS}"
_I_WILL = rf"\bI(?:'ll| will|'m| am) {_ADVERBS}"
_HAS_BEEN = rf"(?:ha(?:s|ve) {_ADVERBS}been|was) {_ADVERBS}"
# "I've sent you to the menu" is a move.
_NO_MOVE = r"\b(?! you (?:to|there|back|over))"
_AND_SO_ON = r"\b[^.,;]{0,40}?"

_CLAIMS = any_of(
    rf"{_I_HAVE}{_DONE}{_NO_MOVE}",
    rf"{_I_HAVE}(?:passed .{{0,30}}(?:on|along|to)|let \w+ know|told (?:him|her|them|the))\b",
    rf"{_I_HAVE}(?:made (?:an?|the|your|that) (?:booking|reservation|appointment)|signed you up|put you down)\b",
    rf"\bwe(?:'ve| have) {_ADVERBS}(?:{_DONE}|received) (?:you|your|it|a table)\b",
    rf"{_I_WILL}(?:send|forward|e-?mail|book|reserv|notify|submit)(?:e|ing)?{_NO_MOVE}",
    rf"{_I_WILL}(?:pass(?:ing)? .{{0,30}}(?:on|along|to)|let (?:him|her|them) know)\b",
    rf"\b(?:your|the|that) {_THING}{_AND_SO_ON} {_HAS_BEEN}(?:{_DONE}|received|made|passed)\b",
    rf"\byour {_THING}{_AND_SO_ON}(?: is| are|'s) {_ADVERBS}(?:{_DONE}|on its way)\b",
    rf"\b(?:you(?:'re| are)|it(?:'s| has) been) {_ADVERBS}(?:booked|sent|signed up)\b",
    rf"^\W*(?:done\W+)?(?:{_THING} )?(?:sent|booked|reserved|confirmed)\W*$",
    # German
    r"\bich habe\b[^.,;]*\b(?:ge(?:sendet|schickt|bucht)|verschickt|abgeschickt|reserviert|weitergeleitet|bestellt)\b",
    r"\b(?:ihre?|deine?) \w+ (?:wurde|ist)\b[^.,;]*\b(?:gesendet|verschickt|gebucht|reserviert|weitergeleitet)\b",
    # French
    r"\b(?:j'ai|je l'ai|votre \w+ (?:a (?:bien )?ete|est)) (?:bien )?(?:envoye|reserve|transmis|confirme)e?\b",
    # Spanish, Italian and Portuguese
    r"\b(?:he|ha sido|ho|e stat[ao]|foi) (?:enviad|reservad|confirmad|inviat|prenotat)[ao]\b|\b(?:enviei|reservei)\b",
    # Japanese and Arabic
    "(?:送信|予約|転送)(?:を|が)?(?:しました|いたしました|されました|完了しました)",
    r"تم (?:ال)?(?:ارسال|حجز)|(?:ارسلت|حجزت)\b",
)
_ON_CONDITION = any_of(r"\b(?:once|when|after|until|before|if|whether|as soon as|sobald|wenn|une fois|quand)\b[^,;]*\Z")
_NEGATED = any_of(r"\b(?:not|nicht|nichts|kein\w*|nothing)\b", "n't")


def claims_a_deed(plain_sentence: str) -> bool:
    for found in _CLAIMS.finditer(plain_sentence):
        negated = _NEGATED.search(found[0]) or plain_sentence[found.end() :].startswith((" nothing", " no "))
        if not negated and not _ON_CONDITION.search(plain_sentence[: found.start()]):
            return True
    return False
