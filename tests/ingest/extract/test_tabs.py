import pytest

from tests.sites import site_of

COMMANDS = [("Linux", "apt install ink"), ("Windows", "winget install ink")]


def each(template, order=1):
    return "".join(
        template.format(n=n, name=name, code=f"<pre>{code}</pre>")
        for n, (name, code) in [*enumerate(COMMANDS)][::order]
    )


RADIO, LABEL = '<input type="radio" name="os" id="t{n}">', '<label for="t{n}">{name}</label>'
SETS = {
    "MkDocs Material": (
        each(RADIO) + f'<div class="tabbed-labels">{each(LABEL)}</div>',
        '<div class="tabbed-content">' + each('<div class="tabbed-block">{code}</div>') + "</div>",
    ),
    "sphinx-design": (each(RADIO + LABEL + '<div class="sd-tab-content docutils">{code}</div>'),),
    "radio buttons": (each(RADIO + LABEL), each('<section id="content{n}">{code}</section>')),
    "VitePress": (f"<div>{each(RADIO + LABEL)}</div>", f"<div>{each('<div>{code}</div>')}</div>"),
    "daisyUI": (each('<input type="radio" class="tab" aria-label="{name}"><div class="tab-content">{code}</div>'),),
    "wrapping labels": (each('<label><input type="radio">{name}</label>'), each('<div class="panel">{code}</div>')),
    "Docusaurus": (
        '<ul role="tablist" class="tabs">' + each('<li role="tab" class="tabs__item">{name}</li>') + "</ul>",
        '<div class="margin-top--md">' + each('<div role="tabpanel" class="tabItem_Y" hidden>{code}</div>') + "</div>",
    ),
    "Bootstrap": (
        "<nav>" + each('<button data-bs-toggle="tab" data-bs-target="#p{n}">{name}</button>') + "</nav>",
        each('<div class="tab-pane" id="p{n}">{code}</div>', -1),
    ),
    "Webflow": (
        '<div class="w-tab-menu">' + each('<a data-w-tab="T{n}" class="w-tab-link"><div>{name}</div></a>') + "</div>",
        '<div class="w-tab-content">' + each('<div data-w-tab="T{n}" class="w-tab-pane">{code}</div>', -1) + "</div>",
    ),
    "Elementor": (
        "<div>" + each('<div class="elementor-tab-title" role="tab" aria-controls="c{n}">{name}</div>') + "</div>",
        each('<div role="tab" aria-controls="c{n}">{name}</div><div id="c{n}" data-tab={n} role=tabpanel>{code}</div>'),
    ),
    "labelled by": (
        each('<button role="tab" id="t{n}">{name}</button>'),
        each('<x-panel role="tabpanel" aria-labelledby="t{n}">{code}</x-panel>', -1),
    ),
    "by order": (
        '<div class="tab">' + each('<button onclick="show({n})">{name}</button>') + "</div>",
        each('<div class="tabcontent">{code}</div>'),
    ),
}


@pytest.mark.parametrize("parts", SETS.values(), ids=SETS)
def test_a_tab_names_its_panel(parts):
    items = site_of(f"<h2>Install</h2><div>{''.join(parts)}</div>").items
    assert sorted((item.title, item.text) for item in items) == COMMANDS


def test_filters_do_not_name_the_cards_below_them():
    filters = '<div><button role="tab">Monthly</button><button role="tab">Yearly</button></div>'
    cards = "".join(f'<div class="plan"><h3>{name}</h3><p>One seat.</p></div>' for name in ("Basic", "Team"))
    items = site_of(f"<h2>Plans</h2>{filters}<div>{cards}</div>").items
    assert [(item.title, item.headings) for item in items[-2:]] == [("Basic", ("Plans",)), ("Team", ("Plans",))]


def test_a_panel_that_is_only_opening_hours_keeps_its_name():
    days = "".join(f"<p>{day} 9am - 5pm</p>" for day in ("Monday", "Tuesday", "Friday", "Sunday"))
    (item,) = site_of(f'<a role="tab" href="#a">Summer</a><div id="a">{days}</div>').items
    assert item.title == "Summer"
