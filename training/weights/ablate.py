"""Print what each part of the ranking is worth: take it out, fit again, and cross-validate by site."""

import math
from collections.abc import Sequence
from statistics import mean
from unittest.mock import patch

from benchmarks.accuracy.practice import DEFAULT, Trial, options, practices, trials
from showround.search import encoders
from training.weights.fitting import MEANING, PENALTY, PRIORS, READING, Priors, cross_validated, threshold, without

SIGNALS = {
    "the reranker": READING,
    "the vectors of items and sentences": MEANING,
    "the vectors of sentences": ("sentence_meaning", "meaning_against_best"),
    "BM25": ("keywords", "keywords_against_best"),
    "which key words are found or missing": (
        *("covered", "covered_loosely", "covered_in_title", "covered_in_sentence", "title_named", "phrase"),
        *("worst_missed", "worst_missed_loosely", "missed_in_whether", "rarest_missed_in_whether"),
        *("site_lacks_loosely", "site_lacks_rare"),
    ),
    "kinds of question and weekdays": ("kind_held", "kind_lacking", "exact_kind_lacking", "day_held", "day_lacking"),
    "dates, for now and first": ("timely",),
    "the usual names of a site's parts": ("in_named_part",),
    "the question and item before": (
        *("carried", "carried_perhaps", "changed_to", "pointed_at", "asked_again", "shown_before", "beside_last"),
    ),
    "an item's kind, size and place": (
        *("length", "bare", "image", "question", "code", "home", "depth", "unlinked", "on_this_page", "other_language"),
    ),
    "the lead over other items": ("share",),
}
# These change what the models read, so the cases have to run again.
STEPS = {
    "spelling correction": ("showround.search.query.respelled", lambda question, *_: question),
    "the rerankers' adapters": ("showround.search.encoders.files.adapter_for", lambda _: None),
    "synonyms": ("showround.search.query._SYNONYM", 0.0),
}


def row(label: str, tried: Sequence[Trial], priors: Priors) -> str:
    guesses = cross_validated(tried, priors, PENALTY)
    answerable = [guess for guess in guesses if not guess.is_absent]
    sure = threshold(guesses)
    shares = (
        mean(guess.rights[0] for guess in answerable),
        mean(any(guess.rights) for guess in answerable),
        mean(guess.rights[0] and guess.is_answered(sure) for guess in answerable),
    )
    loss = -mean(math.log(guess.confidence if guess.rights[0] else 1 - guess.confidence) for guess in guesses)
    return f"| {label} | {' | '.join(f'{100 * share:.1f}' for share in shares)} | {loss:.3f} |"


def main() -> None:
    sites = practices(options(__doc__).parse_args(), held_out=False)
    tried = list(trials(sites, DEFAULT))
    print("| Without | right first | within three | shown | log loss |")
    print(row("nothing", tried, PRIORS))
    for label, signals in SIGNALS.items():
        print(row(label, tried, without(PRIORS, signals)), flush=True)
    for label, (target, stand_in) in STEPS.items():
        encoders._reranker.cache_clear()
        with patch(target, stand_in):
            print(row(label, list(trials(sites, DEFAULT)), PRIORS), flush=True)


if __name__ == "__main__":
    main()
