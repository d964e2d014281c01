from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from showround.site.model import Link
from showround.text.values import Money
from tests.ingest.extract.test_items import PIECES
from tests.sites import site_of

NAMES = ("Red Soup", "Green Salad", "Brown Bread", "Blue Cheese")
LONG = "It is made by hand each morning from what the farm sends. " * 9
INTRO, FOOTNOTE = "<p>All of these are made in our own kitchen.</p>", "<p>Please ask us about anything.</p>"


def each(entry, names=NAMES):
    return "".join(entry.format(name=name, n=n) for n, name in enumerate(names, 5))


def lists(pages):
    return [(one.title, tuple(item.title for item in one.items), one.is_whole) for one in site_of(pages).collections]


BUILDS = {
    "cards": each('<div class="card"><h3>{name}</h3><p>Made daily.</p></div>'),
    "cards without headings": each('<div class="card"><div>{name}</div><p>Made daily.</p></div>'),
    "cards never closed": "<div>" + each('<div class="card"><h3>{name}</h3><p>Made daily.</p>') + "</div>" * 5,
    "long cards": each(f'<div class="card"><h3>{{name}}</h3><p>{{name}}: {LONG}</p><p>Also {{n}}: {LONG}</p></div>'),
    "cards with subheadings": each(
        '<div class="card"><h3>{name}</h3><h4>How</h4><p>Slowly.</p><h4>Why</h4><p>Taste.</p></div>'
    ),
    "a last card alone in its row": "".join(
        f"<div class=row>{each('<div class=col><h5>{name}</h5><p>Made daily.</p></div>', row)}</div>"
        for row in (NAMES[:3], NAMES[3:])
    ),
    "subsections": "<div>" + each("<h3>{name}</h3><p>Made daily.</p>") + "</div>",
    "jobs with duties": "<div>"
    + each("<h3>{name}</h3><p>201{n} - 2020</p><ul>" + f"<li><b>Led</b> the work. {LONG[:200]}</li>" * 4 + "</ul>")
    + "</div>",
    "dates in the title": each("<article><h3>{name} | May 201{n} - present</h3><p>Made daily.</p></article>"),
    "rows": f"<table><tr><th>Dish<th>Price{each('<tr><td>{name}<td>${n}')}</table>",
    "rows without headers": f"<table>{each('<tr><td>{name}<td>${n}')}</table>",
    "a schedule": f"<table>{each('<tr><td>{n}:30 pm<td>{name}')}</table>",
    "priced list entries": f"<ul>{each('<li><b>{name}</b> // ${n}.50')}</ul>",
    "one entry without a price": f"<ul>{each('<li>{name} ${n}', NAMES[:3])}<li><b>{NAMES[3]}</b> market price</ul>",
    "bold dates above bold names": each("<div><p><b>201{n} - 2020</b></p><p><b>{name}</b></p><p>Made daily.</p></div>"),
    "prices set large": each("<div><h3>{name}</h3><h1>${n} session</h1><p>Made daily.</p></div>"),
    "priced lines": f"<p>{each('{name} ..... ${n}<br>made daily<br>')}</p>",
    "bare prices": f"<ul>{each('<li>{name} {n}')}</ul>",
    "bare prices on their own lines": f"<div>{each('<p>{name}</p><p>{n}</p>')}</div>",
    "descriptions between list entries": f"<ol>{each('<li>{name}</li><p>Made daily <span class=price>{n}</span></p>')}"
    "<li>Extra cream <span class=price>3</span></ol>",
    "prices after the descriptions": f"<div>{each('<p>{name}</p><p>made daily, with salt ${n}</p>')}</div>",
    "styled times above headings": each("<div><div class=headline>Friday at {n} PM</div><h3>{name}</h3></div>"),
    "styled subtitles": each("<div><div>{name}</div><div class=undertitle>{n} - 12 years</div></div>"),
    "long title lines": each(
        "<div class=job><div><span class=title>{name}</span> — Old Mill Food and Fuel Company of the Lower "
        "Valley, Clinton, West Oklahoma</div><p>Made daily.</p></div>"
    ),
    "one card with other fields": each(
        "<div class=card><h3>{name}</h3><h4>How</h4><p>Slowly.</p><h4>Why</h4><p>Taste.</p></div>", NAMES[:3]
    )
    + f"<div class=card><h3>{NAMES[3]}</h3><h4>Milk</h4><p>Raw.</p><h4>Age</h4><p>A year.</p></div>",
    "labels above values": each(
        "<div class=card><div class=title>{name}</div><div class=row><div>Size</div><div>Bowl {n}</div></div>"
        "<div class=row><div>Price</div><div>${n}</div></div></div>"
    ),
    "dated list entries": f"<ul>{each('<li>{name} (3 May 201{n})')}</ul>",
    "citations": f"<ol>{each('<li>A. Writer and B. Author, “{name}”, Food Letters, 201{n}.')}</ol>",
    "parted by rules": f"<div>{each('<p>{name}</p><p>A talk on how it is made, and why.</p><hr>')}</div>",
    "parted by rules, time first": each("<p>{n}:30 pm</p><p>{name}</p><p>A talk on how it is made.</p><hr>"),
    "parted by blank lines": f"<div>{each('{name}<br>A project on how it is made, and why.<br><br>')}</div>",
    "terms": f"<dl>{each('<dt>{name}<dd>Made daily.')}</dl>",
    "WooCommerce": '<ul class="products columns-4">'
    + each(
        '<li class="product type-product post-{n}">'
        '<a href="/p/{n}" class="woocommerce-LoopProduct-link"><img alt="">'
        '<h2 class="woocommerce-loop-product__title">{name}</h2>'
        '<span class="price"><bdi><span>$</span>{n}.00</bdi></span>'
        '</a><a href="?add-to-cart={n}" class="button">Add to cart</a></li>'
    )
    + "</ul>",
    "WordPress posts": "<div>"
    + each(
        '<article class="post-{n} post type-post">'
        '<header class="entry-header"><h3 class="entry-title"><a href="/{n}">{name}'
        '</a></h3></header><div class="entry-content">'
        '<p>Made daily. <a class="more-link" href="/{n}">Read more</a></p></div></article>'
    )
    + "</div>",
    "Shopify": '<ul class="grid product-grid">'
    + each(
        '<li class="grid__item"><div class="card-wrapper">'
        '<div class="card__information"><h3 class="card__heading h5">'
        '<a href="/products/{n}">{name}</a></h3><div class="price"><span>${n}.00 USD</span></div></div></div></li>'
    )
    + "</ul>",
    "Squarespace": '<div class="menu-items">'
    + each(
        '<div class="menu-item"><span class="menu-item-price-top"><span class="currency-sign">$</span>{n}</span>'
        '<div class="menu-item-title">{name}</div><div class="menu-item-description">Made daily.</div></div>'
    )
    + "</div>",
    "Webflow": '<div class="w-dyn-items">'
    + each(
        '<div class="w-dyn-item"><a href="/w/{n}" class="w-inline-block">'
        '<div class="label">Lunch</div><h4>{name}</h4></a></div>'
    )
    + "</div>",
    "Wix": "<div>"
    + each(
        '<div id="comp-k__item{n}" class="comp-k wixui-repeater__item">'
        '<div class="r"><p class="font_5">{name}</p></div>'
        '<div class="r"><p class="font_8">Made daily.</p></div></div>'
    )
    + "</div>",
    "Tailwind, one featured": '<div class="grid">'
    + each(
        '<div class="ring-{n} rounded p-8"><h3 class="text-lg">{name}</h3><p class="mt-6">${n}/month</p>'
        "<ul><li>Made daily</li><li>Sent free</li></ul></div>"
    )
    + "</div>",
}


@pytest.mark.parametrize("html", BUILDS.values(), ids=BUILDS)
def test_each_entry_is_one_member_and_the_text_around_them_is_none(html):
    found = lists(f"<h1>Mill</h1><section><h2>Menu</h2>{INTRO}<div>{html}</div>{FOOTNOTE}</section>")
    assert found == [("Menu", NAMES, True)]


def test_a_long_entry_gives_its_other_parts():
    site = site_of(f"<h2>Menu</h2>{BUILDS['long cards']}")
    (menu,) = site.collections
    assert [item for member in menu.items for item in menu.parts(member)] == list(site.items)
    assert (len(site.items), {site.collection_of(item) for item in site.items}) == (8, {menu})


def test_courses_are_no_entries_and_even_the_smallest_is_a_list():
    dishes = "<li>{name} ${n}"
    courses = {"Mains": NAMES, "Sides": NAMES, "Soups": NAMES[:1], "Sweets": NAMES[2:]}
    html = "".join(f"<h3>{course}</h3><ul>{each(dishes, names)}</ul>" for course, names in courses.items())
    assert lists(f"<h2>Menu</h2>{html}") == [(course, names, True) for course, names in courses.items()]


def test_text_between_the_entries_of_a_list_names_those_after_it():
    groups = {"Imported": NAMES[:2], "Domestics": NAMES[2:]}
    html = "".join(f"<ul><i>{group}</i>{each('<li>{name} ${n}', names)}</ul>" for group, names in groups.items())
    assert lists(f"<h2>Beer</h2>{html}") == [(group, names, True) for group, names in groups.items()]


@pytest.mark.parametrize(
    "html",
    [
        BUILDS["cards"] + '<a href="/work">See all projects</a>',
        BUILDS["cards"] + "<button>Load more</button>",
        BUILDS["cards"] + '<nav><a href="/blog/page/2/">2</a></nav>',
        BUILDS["cards"] + '<nav><a href="?page=2">2</a></nav>',
        BUILDS["cards"] + "<p>Plum Cake, made daily too.</p>" + BUILDS["cards"].replace("</h3>", " Pie</h3>"),
        BUILDS["cards"] + BUILDS["cards"],
        "<ul><li>Soup (half) $4<li>(full) $7<li>Salad $5</ul>",
        "<p>sea salt base $5</p><p>Red Soup $6</p><p>Green Salad $7</p>",
        each("<div><h3>{name}</h3><p>Part {n}.</p></div>", ("Task", "Tools") * 2),
    ],
)
def test_a_list_that_may_lack_an_entry_is_not_whole(html):
    assert [is_whole for *_, is_whole in lists(f"<h2>Work</h2>{html}")] == [False]


@pytest.mark.parametrize(
    "html",
    [
        "<h2>Skills</h2><ul><li>Python<li>Rust<li>Go</ul>",
        "<h2>Rooms</h2><ul><li>Room 1<li>Room 2<li>Room 3<li>Room 4</ul>",
        "<h2>Pinot Grigio</h2><p>0.1 l</p><p>4,50 €</p><p>0.2 l</p><p>8,00 €</p><p>0.5 l</p><p>16,00 €</p>",
        f"<footer>{BUILDS['cards']}</footer>",
    ],
)
def test_plain_lists_sizes_and_footers_are_no_collections(html):
    assert lists(html) == []


def test_headings_in_other_sections_are_none_of_the_cards():
    notes = "<section id=us><div><div><h3>Our Story</h3><p>We began small.</p></div></div></section>"
    assert lists(f"<h2>Menu</h2><section><div>{BUILDS['cards']}</div></section>{notes}") == [("Menu", NAMES, True)]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('Soup <span class="price">3.5</span>', "Soup 3.50"),
        ('Ale <span class="item-price">4/14</span>', "Ale 4.00 / 14.00"),
        ('Soup <span class="price"><span>$</span>12</span>', "Soup $12"),
        ('Soup <span class="price-count">12</span>', "Soup 12"),
        ("Soup <em>from</em>20 €", "Soup from 20 €"),
        ("Use <em>utf</em>8", "Use utf8"),
    ],
)
def test_a_price_reads_as_one(html, text):
    assert [item.text for item in site_of(f"<p>{html}</p>").items] == [text]


def test_two_menus_that_share_dishes_are_both_whole():
    menus = {"/index.html": NAMES[:3], "/dinner.html": NAMES[1:]}
    pages = {path: f"<h2>Menu</h2><ul>{each('<li>{name} $5', names)}</ul>" for path, names in menus.items()}
    assert lists(pages) == [("Menu", names, True) for names in menus.values()]


def test_an_item_has_its_values_and_no_separator_before_its_price():
    item = site_of(BUILDS["priced list entries"]).items[0]
    assert (item.text, item.values) == ("$5.50", (Money(Decimal("5.50"), "USD"),))


@pytest.mark.parametrize(
    ("href", "target"),
    [
        ("cv (new).pdf", "/work/cv%20%28new%29.pdf"),
        ("../about.html#team", "/about.html#team"),
        ("#top", "/work/a.html#top"),
        ("//example.org/a", "https://example.org/a"),
        ("/\\example.org", "/%5Cexample.org"),
        ("tel:+1 555 0100", "tel:+15550100"),
        ("mailto:mira@example.org", "mailto:mira@example.org"),
        ("javascript:run()", None),
        ("ftp://example.org", None),
        ("http://[", None),
    ],
)
def test_an_items_link_works_from_any_page(href, target):
    (item,) = site_of({"/work/a.html": f'<p>Please look at <a href="{href}">this</a> today.</p>'}).items
    assert item.links == ((Link(target, "this"),) if target else ())


def test_a_button_leaves_the_text_and_gives_its_link():
    (item,) = site_of('<h1>Mira</h1><p>I build maps.</p><div><a class="btn" href="/work">See my work</a></div>').items
    assert (item.text, item.links) == ("I build maps.", (Link("/work", "See my work"),))


def test_a_footers_icons_are_one_item_for_the_site():
    footer = '<footer><a href="https://github.com/mira" aria-label="GitHub"><svg></svg></a></footer>'
    site = site_of({f"/{name}.html": f"<p>About {name}.</p>{footer}" for name in ("index", "a", "b")})
    assert [item.links for item in site.items if item.links] == [(Link("https://github.com/mira", "GitHub"),)]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(PIECES, max_size=60).map("".join))
def test_any_markup_gives_members_that_are_distinct_items_in_page_order(html):
    site = site_of(html)
    for collection in site.collections:
        places = [[item.id for item in site.items].index(member.id) for member in collection.items]
        assert places == sorted(set(places))


def test_a_question_above_a_price_list_keeps_only_its_own_answer():
    part = "<h3>{name}</h3><p><b>Is it made here?</b> Yes, {n}.</p><p>Ask us.</p>" + BUILDS["priced list entries"]
    assert [item.text for item in site_of(each(part)).items if item.kind == "question"] == [
        f"Yes, {n}." for n in "5678"
    ]


@pytest.mark.parametrize(
    ("last", "is_whole"),
    [("Beef ..... $10 || Shrimp ..... $12", False), ("Beef: Small $10 | Large $12", True), ("Beef $10 / $12", True)],
)
def test_a_list_with_several_dishes_on_one_line_is_not_whole(last, is_whole):
    assert [whole for _, _, whole in lists(f"<h2>Menu</h2>{each('<p>{name} ${n}</p>')}<p>{last}</p>")] == [is_whole]


@pytest.mark.parametrize(
    "entry",
    [
        "<p>{name} ..... {n}</p>",
        "<div class=card><h5>{name}.......{n}<br>Made daily.</h5></div>",
        "<p>{name}</p><p>{n}</p>",
        "<p>{name}<br>{n}</p>",
    ],
)
def test_a_whole_number_that_is_a_dishs_price_is_money(entry):
    items = site_of(f"<h2>Menu</h2>{each(entry)}").items
    prices = [
        (item.title, item.headings, [one.amount for one in item.values if isinstance(one, Money)]) for item in items
    ]
    assert prices == [(name, ("Menu",), [n]) for n, name in enumerate(NAMES, 5)]
