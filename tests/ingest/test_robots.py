import pytest

from showround.config.tables import SiteSettings
from showround.ingest.document import Document, says_noindex
from showround.ingest.extract import extract_page


@pytest.mark.parametrize(
    ("rules", "says_no"),
    [
        ("NOINDEX", True),
        ("none", True),
        ("noarchive,None", True),
        ("noindex nofollow", True),
        ("nofollow; noindex", True),
        ("Showround: noindex", True),
        ("googlebot: nofollow, showround: none", True),
        ("googlebot: nofollow\nnoindex", True),
        ("max-snippet: 20, noindex", True),
        ("unavailable_after: 25 Jun 2099 15:00:00 PST, noindex", True),
        ("googlebot: nofollow, noindex", False),
        ("index, max-image-preview:none", False),
        ("max-image-preview: none", False),
        ("noimageindex, nofollow", False),
        ("", False),
    ],
)
def test_rules(rules, says_no):
    assert says_noindex(rules) is says_no


@pytest.mark.parametrize(
    ("head", "says_no"),
    [
        ('<meta name="robots" content="none">', True),
        ('<META NAME="ROBOTS" CONTENT="NONE">', True),
        ('<meta name="robots" content="max-snippet:-1"><meta name="robots" content="noindex">', True),
        ('<meta name="Showround" content="noindex">', True),
        ('<meta http-equiv="X-Robots-Tag" content="noindex">', True),
        ('<meta name="googlebot" content="noindex">', False),
        ('<meta name="description" content="none"><meta name="robots">', False),
    ],
)
def test_meta_tags(head, says_no):
    assert extract_page(Document("/", f"{head}<p>Staff rota.</p>"), SiteSettings()).noindex is says_no
