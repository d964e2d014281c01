import pytest

from tests.sites import site_of

TICK, CROSS = '<i class="fa-solid fa-check" aria-hidden="true"></i>', '<i class="fa fa-times"></i>'
READ = "$29\nPool: included\nSauna: not included"


def plan(features, lang="en"):
    (item,) = site_of(f'<html lang="{lang}"><div><h3>Basic</h3><p>$29</p>{features}</div>').items
    return item


def marks(item):
    return [(mark.kind, mark.subject) for mark in item.marks]


def cut(html):
    return [(item.title, item.text) for item in site_of(html).items]


def table(*rows):
    head, *body = (row.split("|") for row in rows)
    cells = ["".join(f"<th>{cell}" for cell in head), *("".join(f"<td>{cell}" for cell in row) for row in body)]
    return f"<table><tr>{'<tr>'.join(cells)}</table>"


@pytest.mark.parametrize(
    ("icon", "yes", "no"),
    [
        ("{}", "✓", "✗"),
        ("{}", "✔️", "❌"),
        ("{}", "✓", "×"),
        ("{}", "✓", "–"),
        ('<span aria-hidden="true">{}</span>', "✓", "✕"),
        ('<i class="bi bi-{} me-2"></i>', "check2-circle", "x-lg"),
        ('<i class="fas fa-{}" aria-hidden="true"></i>', "check", "minus"),
        ('<span class="material-icons">{}</span>', "done", "close"),
        ('<span class="dashicons dashicons-{}"></span>', "yes", "no-alt"),
        (
            '<span class="elementor-icon-list-icon"><svg aria-hidden="true" class="e-fas-{}"></svg></span>',
            "check",
            "times",
        ),
        ('<svg><use xlink:href="/s.svg#icon-{}"></use></svg>', "tick", "cross"),
        ("<svg><title>{}</title></svg>", "Included", "Not included"),
        ('<svg aria-label="{}"></svg>', "Yes", "No"),
        ('<svg class="w-5 h-5"><path d="{}"/></svg>', "M5 13l4 4L19 7", "M6 18L18 6M6 6l12 12"),
        ('<svg aria-hidden="true"></svg><span class="sr-only">{} in Basic</span>', "Included", "Not included"),
        ('<img alt="" src="https://cdn.example/63f2a9c01b_{}.svg">', "Check%20Icon", "x-circle"),
        ('<img class="emoji" alt="{}" src="1f.svg">', "✅", "❌"),
        ('<img alt="" src="/64ab12cd34ef_{}-icon-brix-templates.svg">', "check", "close"),
        ('<i class="theme-icon-{}"></i>', "check", "close"),
        ('<svg class="{}"></svg>', "lucide lucide-check", "text-red-500"),
        ('<ion-icon name="{}-outline"></ion-icon>', "checkmark", "close"),
    ],
)
@pytest.mark.parametrize("entry", ["<li>{} {}</li>", "<li><div>{}</div><div>{}</div></li>"])
def test_a_tick_and_a_cross_are_read_however_they_are_drawn(entry, icon, yes, no):
    item = plan(f"<ul>{entry.format(icon.format(yes), 'Pool')}{entry.format(icon.format(no), 'Sauna')}</ul>")
    assert (item.text, marks(item)) == (READ, [("included", "Pool"), ("excluded", "Sauna")])


@pytest.mark.parametrize(
    ("features", "text"),
    [
        (f"<ul><li>Pool {TICK}<li>Sauna {CROSS}</ul>", READ),
        (f"<dl><dt>Pool<dd>{TICK}<dt>Sauna<dd>{CROSS}</dl>", READ),
        ('<ul><li class="yes">Pool<li class="no">Sauna</ul>', READ),
        (f"<ul><li>{TICK} Pool<li>{TICK} <s>Sauna</s></ul>", READ),
        ("<p>✓ Pool ✗ Sauna</p>", "$29\nPool: included, Sauna: not included"),
        ('<ul><li>Pool<li style="text-decoration:line-through">Sauna</ul>', "$29\nPool\nSauna: not included"),
        ("<ul><li>✓ Pool<li>✗ No sauna</ul>", "$29\nPool: included\nNo sauna"),
        (f"<ul><li>{TICK} Pool<li>{TICK} Sauna</ul>", "$29\nPool\nSauna"),
        ("<ul><li>✓ Pool<li>✓ Sauna</ul>", "$29\n✓ Pool\n✓ Sauna"),
        ("<ul><li>– Pool<li>– Sauna</ul>", "$29\n– Pool\n– Sauna"),
        ("<ul><li>✓ Pool<li>2 × sauna</ul>", "$29\n✓ Pool\n2 × sauna"),
        ('<div class="clear"></div><p>Pool</p><div class="clear"></div><p>Sauna</p>', "$29\nPool\nSauna"),
        (f"<div>{CROSS}</div><p>Offer</p><ul><li>{TICK} Pool<li>{TICK} Sauna</ul>", "$29\nOffer\nPool\nSauna"),
        (f"<button>{CROSS}</button><button>×</button><p>{TICK} Pool</p>", "$29\nPool"),
        (f'<p>{TICK} Pool</p><p><i class="fa fa-calendar-times gap-x-2"></i> Sauna</p>', "$29\nPool\nSauna"),
    ],
)
def test_only_a_sign_that_tells_features_apart_changes_their_wording(features, text):
    assert plan(features).text.replace("\n×\n", "\n") == text


def test_marks_are_worded_in_the_language_of_the_page():
    assert plan("<ul><li>✓ Pool<li>✗ Sauna</ul>", "de").text == "$29\nPool: enthalten\nSauna: nicht enthalten"


def test_a_struck_entry_outside_a_plan_is_left_out():
    site = site_of("<h2>Roadmap</h2><ul><li><del>Dark mode</del><li>Sync<li>Export</ul>")
    assert [item.text for item in site.items] == ["Sync\nExport"]
    assert [(each.what, each.why) for each in site.skipped] == [("Dark mode", "struck out")]


@pytest.mark.parametrize(
    ("badge", "is_sold_out"),
    [
        ('<span class="badge">Sold out</span>', True),
        ("<p>Saturday – SOLD OUT!</p>", True),
        ("<button disabled>Out of stock</button>", True),
        ("<p><s>Large</s> sold out</p>", True),
        ("<p>Almost Sold Out</p>", False),
        ("<p>Last year we sold out</p>", False),
        ("<p>Sold out items return in May.</p>", False),
        ("<p hidden>Sold out</p>", False),
    ],
)
def test_a_badge_says_sold_out(badge, is_sold_out):
    assert marks(plan(badge)) == [("sold_out", "")] * is_sold_out


PLANS = [
    ("Basic", "Price: $9\nSeats: 1\nSauna: not included"),
    ("Plus", "Price: $19\nSeats: 5\nSauna: included"),
]
GRID = (("", "Basic", "Plus"), ("Price", "$9", "$19"), ("Seats", "1", "5"), ("Sauna", CROSS, TICK))


@pytest.mark.parametrize(
    "html",
    [
        table("|Basic|Plus", "Price|$9|$19", "Seats|1|5", f"Sauna|{CROSS}|{TICK}"),
        table("Our gym|Basic|Plus", "Price|$9|$19", "Seats|1|5", "Sauna|—|✓"),
        table("Features|Basic|Plus", "Price|$9|$19", "Seats|1|5", "Sauna||✓"),
        f"<div>{''.join('<div>' + ''.join(f'<div>{cell}</div>' for cell in row) + '</div>' for row in GRID)}</div>",
    ],
)
def test_each_plan_of_a_comparison_table_is_an_item(html):
    assert cut(html) == PLANS
    assert [marks(item) for item in site_of(html).items] == [[("excluded", "Sauna")], [("included", "Sauna")]]


def test_plans_in_rows_stay_in_rows():
    basic, _ = site_of(table("Plan|Price|Sauna", "Basic|$9|✗", "Plus|$19|✓")).items
    assert (basic.content, marks(basic)) == ("Basic\n$9 (Price)\nnot included (Sauna)", [("excluded", "Sauna")])


@pytest.mark.parametrize(
    ("html", "first"),
    [
        (table("Wine|Glass|Bottle", "Rioja|–|$30", "Soave|$7|$26"), ("Rioja", "– (Glass)\n$30 (Bottle)")),
        (table("#|Name|Rating", "1|Ana|2100", "2|Ben|1900"), ("Ana", "1 (#)\n2100 (Rating)")),
        (table("Room|Talk", "Hall A<th>Opening", "Hall B<th>Closing"), ("Opening", "Hall A (Room)")),
        (table("Adults|$12", "Children|$6", "Seniors|$8"), ("Adults", "$12")),
    ],
)
def test_a_row_is_labelled_by_its_own_header(html, first):
    assert cut(html)[0] == first
