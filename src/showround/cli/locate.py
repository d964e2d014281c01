"""`showround locate`."""

import json
from collections import Counter
from typing import Annotated

from typer import Exit, Option

from showround.cli.options import AsJson, Config, Data, Site, settings_for
from showround.cli.terminal import printable

# Below this share of the visible items, the command fails.
WANTED_SHARE = 0.98
EXCERPT_CHARACTERS = 60


def locate(
    site: Site,
    max_pages: Annotated[
        int, Option("--max-pages", metavar="N", min=1, help="Of a larger site, open this many, evenly spread.")
    ] = 50,
    config: Config = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Open a site in Chromium, and check that the widget finds each item in the live page."""
    from showround.cli.reading import read_site
    from showround.cli.survey import survey
    from showround.config.tables import SearchSettings

    # No question is asked, so no model is loaded; and without a public address, a live site has a preview.
    keywords_alone = SearchSettings(embedding_model="none", reranker="none")
    settings = settings_for(site, config).model_copy(update={"search": keywords_alone, "public_url": None})
    runtime = read_site(site, settings, data)
    pages = [page for page in runtime.indexer.index.site.pages if page.items]
    count = min(max_pages, len(pages))
    outcomes = survey(runtime, [pages[number * len(pages) // count] for number in range(count)])

    counts = Counter(outcomes.values())
    found, missed, hidden = counts["found"], counts["missed"], counts["hidden"]
    share = found / max(found + missed, 1)
    faults = {item: outcome for item, outcome in outcomes.items() if outcome != "found"}
    if as_json:
        listed = [{"id": item.id, "page": item.page, "outcome": outcome} for item, outcome in faults.items()]
        print(json.dumps({"pages": count, "found": found, "missed": missed, "hidden": hidden, "items": listed}))
    else:
        for item, outcome in faults.items():
            excerpt = " ".join(item.content.split())[:EXCERPT_CHARACTERS]
            print(printable(f"{outcome}  {item.page}  {item.id}  {excerpt}"))
        print(
            f"Found {found:,} of {found + missed:,} visible items ({share:.1%}) on {count:,} of {len(pages):,} pages."
        )
        if hidden:
            print(f"{hidden:,} more are in the markup but never on the screen, so they are quoted and not shown.")
    if share < WANTED_SHARE:
        raise Exit(1)
