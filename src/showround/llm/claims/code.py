"""Code in a reply is an example and no claim, though a price does not become code by wearing backticks."""

import re

from showround.llm.claims.find import WEB_ADDRESS, blanked, find_figures, prepared
from showround.llm.claims.words import any_of

# As Markdown has it, since what only looks like code would be shown with its links live.
CODE = re.compile(
    r"""
      \A\s* (?:`{3,}|~{3,}) [^`\n]* \n (?P<block>.*)
    | (?<![\\`]) (?P<ticks>`+) (?!`) (?P<span>[^\n]+?) (?<!`) (?P=ticks) (?!`)
    """,
    re.DOTALL | re.VERBOSE,
)
_PLACEHOLDER = any_of(
    r"^(?:\w+://)?(?:[\w.+-]+[.@])?(?:example\.(?:com|org|net)|your[\w-]*\.\w+|localhost|127\.0\.0\.1)(?![\w.@-])",
    r"://[^/]*[<{$]",
)


def without_code(sentence: str) -> str:
    return CODE.sub(lambda found: f" {_claims_in(found['block'] or found['span'] or '')} ", sentence)


def _claims_in(code: str) -> str:
    text = prepared(code)
    figures = find_figures(text)
    only_figures = not any(letter.isalnum() for letter in blanked(text, figures))
    if only_figures and any(figure.sort != "number" for figure in figures) and not _PLACEHOLDER.search(text):
        return code
    addresses = (found[0] for found in WEB_ADDRESS.finditer(code) if "://" in found[0])
    return " ".join(address for address in addresses if not _PLACEHOLDER.search(address))
