"""Finding a place in the live page, uncovering it, and marking it."""

import pytest
from playwright.sync_api import expect

from showround.guide.actions import Highlight, Navigate
from tests.browser.stage import GAP
from tests.browser.visitor import PHONE

ANSWER = '<p id="it">Dogs are welcome on the terrace.</p>'
CATS = "<h2>Cats</h2><p>Cats have to stay at home, sadly.</p>"
MARKED = "[...CSS.highlights.get('showround')].map(String)"


def show(stage, visitor, words="Dogs are", **options):
    stage.script("There.", *stage.showing(words, **options))
    visitor.ask(moves=1)


def is_ringed(visitor):
    """Whether the ring lies closely around the start of what is highlighted."""
    ring, box = visitor.rings.bounding_box(), visitor.highlighted.first.bounding_box()
    return ring is not None and 0 < box["y"] - ring["y"] < 12 and 0 < box["x"] - ring["x"] < 12


def test_there_are_at_most_three_and_new_ones_replace_them_and_escape_clears_them(stage, visitor):
    drinks = ("Mocha", "Latte", "Cortado", "Filter")
    stage.publish_page("".join(f"<h2>{name}</h2><p>A cup of our {name} costs three pounds.</p>" for name in drinks))
    stage.script("These.", Highlight(tuple(stage.item(name) for name in drinks)))
    visitor.open().ask(moves=1)
    expect(visitor.rings).to_have_text(["Mocha", "Latte", "Cortado"])
    expect(visitor.pills).to_have_text(["↳ highlighted 3 items"])

    show(stage, visitor, "Filter")
    expect(visitor.highlighted.filter(has_not_text="Filter")).to_have_count(0)
    expect(visitor.rings).to_have_text(["Filter"])

    visitor.page.keyboard.press("Escape")
    expect(visitor.rings).to_have_count(0)
    assert "showround" not in visitor.page.locator("main").inner_html()
    assert "tabindex" not in visitor.page.locator("main").inner_html()


def test_the_answering_line_is_marked_inside_a_larger_item(stage, visitor):
    visitor.open("/visit.html")
    show(stage, visitor, "Saturday", line="Saturday: 9am to 5pm", on="/visit.html")
    assert visitor.page.evaluate(MARKED) == ["Saturday: 9am to 5pm"]


@pytest.mark.parametrize("position", ["fixed", "sticky"])
def test_the_place_is_never_left_under_a_sticky_header(stage, visitor, position):
    header = f'<header style="position:{position};top:0;width:100%;height:220px;background:#fff"></header>'
    stage.publish_page(f"{header}{GAP}<h2>Dogs</h2>{ANSWER}{GAP}")
    visitor.open().page.locator("#it").evaluate("(element) => element.scrollIntoView()")
    assert not visitor.sees("#it")
    show(stage, visitor)
    assert visitor.sees("#it")


@pytest.mark.parametrize("style", ["text-align:right", "font-size:60px;text-align:justify"])
def test_the_place_is_never_left_under_the_panel_even_at_the_end_of_the_page(stage, visitor, style):
    stage.publish_page(f'{GAP}<h2>Dogs</h2><div style="{style}">{ANSWER.replace(".", " and in the yard.")}</div>')
    show(stage, visitor.open())
    assert visitor.sees("#it")
    expect(visitor.reply).to_be_in_viewport(ratio=1)


def test_the_ring_follows_an_inner_scroll_area_and_a_resize(stage, visitor):
    area = "height:200px;width:40%;margin-left:10%;overflow:auto"
    stage.publish_page(f'{GAP}<div id="area" style="{area}">{CATS}{GAP}<h2>Dogs</h2>{ANSWER}{GAP}</div>{GAP}')
    show(stage, visitor.open())
    assert visitor.sees("#it")
    assert is_ringed(visitor)

    visitor.page.evaluate("area.scrollTop += 30")
    visitor.page.set_viewport_size({"width": 1000, "height": 700})
    visitor.wait_until(lambda: is_ringed(visitor) and visitor.sees("#it"))
    visitor.page.wait_for_timeout(400)
    visitor.page.evaluate("area.scrollTop = 0")
    expect(visitor.rings).to_have_count(0)


FOLDS = {
    "details": f"<details><summary>Rules</summary><details><summary>Pets</summary>{ANSWER}</details></details>",
    "until-found": f'<h2>Pets</h2><div hidden="until-found">{ANSWER}</div>',
    "tabs": f"""<div role="tablist"><button role="tab" id="t" onclick="pets.hidden = false">Pets</button></div>
        <div role="tabpanel" id="pets" aria-labelledby="t" hidden>{ANSWER}</div>""",
    "link tabs": f"""<a href="#pets" data-toggle="tab" onclick="pets.className = ''">Pets</a>
        <style>.off {{ display: none }}</style><div id="pets" class="off">{ANSWER}</div>""",
    "sections swapped by the menu": f"""<nav hidden><a href="#pets" onclick="pets.className = ''">Pets</a></nav>
        <style>.off {{ height: 0; overflow: hidden }}</style><section id="pets" class="off">{ANSWER}</section>""",
    "sliding accordion": f"""<style>.slide {{ max-height: 0; overflow: hidden; transition: max-height .2s }}</style>
        <button class="accordion" onclick="this.nextElementSibling.style.maxHeight = '99px'">Pets?</button>
        <div class="slide">{ANSWER}</div>""",
    "checkbox": f"""<style>.fold {{ display: none }} :checked ~ .fold {{ display: block }}</style>
        <div><input type="checkbox" id="c" hidden><label for="c">Pets?</label><div class="fold">{ANSWER}</div></div>""",
    "fade on scroll": f"""<h2>Pets</h2><div id="fade" style="opacity:0">{ANSWER}</div><script>
        new IntersectionObserver(([seen]) => {{ fade.style.opacity = +seen.isIntersecting }}).observe(fade)</script>""",
}


@pytest.mark.parametrize("fold", FOLDS)
def test_what_is_folded_away_is_opened_first(stage, visitor, fold):
    stage.publish_page(f"{GAP}<h2>House rules</h2>{FOLDS[fold]}{GAP}")
    show(stage, visitor.open())
    assert visitor.sees("#it")
    expect(visitor.rings).to_have_count(1)
    assert visitor.page.url == f"{stage.host.url}/"


def test_a_caption_that_shows_only_on_hover_is_stood_in_for_by_its_picture(stage, visitor):
    caption = f'<figcaption style="position:absolute;top:0;opacity:0"><h2>Dogs</h2>{ANSWER}</figcaption>'
    picture = '<img id="picture" width="200" height="100" style="display:block">'
    stage.publish_page(f'<figure style="position:relative">{picture}{caption}</figure>{CATS}')
    show(stage, visitor.open())
    visitor.wait_for_highlight("picture")


def test_a_card_whose_picture_has_a_hover_caption_is_ringed_whole(stage, visitor):
    picture = '<div><p style="position:absolute;opacity:0">Play the film</p><img width="200" height="100"></div>'
    stage.publish_page(f'<article data-showround-item="dogs" id="card">{picture}{ANSWER}</article>{CATS}')
    show(stage, visitor.open())
    visitor.wait_for_highlight("it")


def test_nothing_that_submits_or_navigates_is_clicked(stage, visitor):
    claims = 'aria-controls="pets" aria-expanded="false" class="toggle"'
    stage.publish_page(
        f"""<form method="post"><button {claims}>Buy</button><input type="submit" {claims}></form>
        <a href="/away" {claims}>Away</a><a href="#/route" {claims}>Route</a>
        <button {claims} onclick="location = '/away'">Go</button><style>#pets {{ display: none }}</style>
        <div><button>Delete all</button><button aria-controls="menu" aria-expanded="false">Menu</button></div>
        <div id="pets">{ANSWER}</div>
        <script>clicks = []; addEventListener("click", (event) => clicks.push(event.target.localName), true)</script>"""
    )
    show(stage, visitor.open())
    assert visitor.page.evaluate("clicks") == ["showround-guide"]
    expect(visitor.page.locator("#it")).to_be_hidden()


def test_a_disclosure_whose_script_would_leave_the_page_is_stopped(stage, visitor):
    stage.publish_page(
        f"""<form id="f" method="post"></form><button id="b" aria-controls="pets" aria-expanded="false">Pets</button>
        <div id="pets" hidden>{ANSWER}</div>
        <script>b.onclick = () => {{ pets.hidden = false; f.requestSubmit(); location.href = "/away" }}</script>"""
    )
    show(stage, visitor.open())
    assert visitor.sees("#it")
    assert [request for request in stage.host.requests if "favicon" not in request] == ["GET /"]


PLAIN = CATS + "<h2>Dogs</h2><p>Dogs are welcome on the terrace.</p>"
EDITS = {
    "a banner before it": "main.insertAdjacentHTML('afterbegin', '<p>Closed on Monday.</p>')",
    "a wrapper around it": "main.innerHTML = `<div><section>${main.innerHTML}</section></div>`",
    "a span for each word": "it.innerHTML = it.textContent.replace(/\\w+/g, '<span>$&</span>')",
    "a hidden copy first": "main.insertAdjacentHTML('afterbegin', `<div hidden>${main.innerHTML}</div>`)",
    "late rendering": "it.remove(); addEventListener('showround:answer', () => setTimeout(() => main.append(it), 600))",
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_place_is_found_after_scripts_changed_the_page(stage, visitor, edit):
    stage.publish_page(PLAIN)
    visitor.open().page.evaluate(f"main = document.querySelector('main'); it = main.lastElementChild; {EDITS[edit]}")
    show(stage, visitor)
    expect(visitor.highlighted.last).to_have_text("Dogs are welcome on the terrace.")
    expect(visitor.highlighted.last).to_be_visible()


def test_a_place_is_found_in_a_page_that_the_browser_has_translated(stage, visitor):
    stage.publish_page(PLAIN)
    visitor.open().page.evaluate("""document.documentElement.className = "translated-ltr";
        document.querySelectorAll("h2, p").forEach((it, n) => { it.innerHTML = `<font>Absatz ${n}</font>` })""")
    show(stage, visitor)
    expect(visitor.highlighted).to_have_text(["Absatz 3", "Absatz 4"])


def test_one_of_many_passages_that_begin_alike_is_found_inside_one_element(stage, visitor):
    options = [f"--roast-{name}" for name in "abcdefghij"]
    runs = [
        f"brew https://example.com/beans --output /srv/coffee/cups {option} " + "then wait " * 60 for option in options
    ]
    stage.publish_page(
        "<pre>" + "\n\n".join(f"{run}{option}" for run, option in zip(runs, options, strict=True)) + "</pre>"
    )
    show(stage, visitor.open(), "--roast-j", line="cups --roast-j")
    assert visitor.page.evaluate(MARKED) == ["cups --roast-j"]


def test_a_place_that_is_gone_is_reported_and_its_neighbour_is_not_ringed(stage, visitor):
    stage.publish_page(PLAIN + "<h2>Bicycles</h2><p>Bicycles go in the rack by the door.</p>")
    visitor.open().page.get_by_text("Dogs are").evaluate("(element) => element.remove()")
    show(stage, visitor)
    expect(visitor.pills).to_have_text(["↳ couldn’t find it on the page"])
    expect(visitor.highlighted).to_have_count(0)
    expect(visitor.rings).to_have_count(0)


def overlap(one, other):
    sides = (("x", "width"), ("y", "height"))
    return all(min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at]) > 2 for at, size in sides)


def dishes(style="", between=""):
    names = ("Satay", "Laksa", "Rendang", "Roti")
    return between.join(
        f'<div data-showround-item="{name}" id="{name}" style="{style}">'
        f"<span>{name} of the house</span> <span>$9</span></div>"
        for name in names
    )


@pytest.mark.parametrize("target", ["page", "section"])
def test_on_a_phone_a_move_without_a_highlight_leaves_its_place_in_sight(stage, new_visitor, target):
    page = stage.site.page("/visit.html")
    section = stage.site.section(stage.item("Saturday").section) if target == "section" else None
    stage.script("Here.", Navigate(page, section))
    visitor = new_visitor(**PHONE).open()
    visitor.ask(moves=1)
    assert visitor.panel.bounding_box()["height"] <= 0.55 * PHONE["viewport"]["height"]
    assert visitor.sees("#hours" if section else "#quay")


def test_of_three_places_far_apart_the_first_is_the_one_in_sight(stage, visitor):
    stage.publish_page(dishes(between=GAP))
    show_all = stage.showing("Laksa", "Satay", "Roti")
    stage.script("These.", *show_all)
    visitor.open().ask(moves=1)
    assert visitor.sees("#Laksa")


@pytest.mark.parametrize("place", ["margin:20px 0 0 350px;width:640px", "margin:20px 0 0 600px;width:600px"])
def test_the_panel_covers_none_of_three_highlights_where_some_pose_can_avoid_them(stage, visitor, place):
    stage.publish_page(GAP + dishes(f"{place};height:180px;background:#eee") + GAP)
    stage.script("These.", *stage.showing("Satay", "Laksa", "Rendang"))
    visitor.open().ask(moves=1)
    panel = visitor.panel.bounding_box()
    assert [overlap(panel, each.bounding_box()) for each in visitor.highlighted.all()] == [False] * 3


@pytest.mark.parametrize(("margin", "callouts"), [(0, 0), (40, 2)])
def test_a_callout_never_lies_over_text_and_is_left_out_where_it_would(stage, visitor, margin, callouts):
    stage.publish_page(dishes(f"display:flex;justify-content:space-between;width:240px;margin:{margin}px"))
    stage.script("These.", *stage.showing("Laksa", "Rendang"))
    visitor.open().ask(moves=1)
    shown = visitor.rings.locator("span:visible")
    expect(shown).to_have_count(callouts)
    words = [each.bounding_box() for each in visitor.page.locator("main span").all()]
    assert not any(overlap(callout.bounding_box(), word) for callout in shown.all() for word in words)


def test_a_place_that_slides_in_on_scrolling_is_in_sight_where_it_ends(stage, visitor):
    slide = """<style>@keyframes up { from { translate: 0 900px } } .seen { animation: up .6s steps(1) }</style>
        <script>addEventListener("scroll", () => slide.classList.add("seen"))</script>"""
    stage.publish_page(f'{GAP}<div id="slide"><h2>Dogs</h2>{ANSWER}</div>{GAP}{slide}')
    show(stage, visitor.open())
    visitor.page.wait_for_function("!document.getAnimations().length")
    assert visitor.sees("#it")
