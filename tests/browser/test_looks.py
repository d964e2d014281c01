"""Themes, the owner's look, and the interface's languages."""

import pytest
from playwright.sync_api import expect

from showround import languages
from tests.browser.stage import CAFE

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def test_it_follows_the_hosts_mode_and_not_the_systems(stage, new_visitor):
    styles = """<style>.night { background: oklch(20% 0.02 250); color: #eee }
        @media (prefers-color-scheme: dark) { .follows { color-scheme: dark } }</style>"""
    stage.publish_page("<p>Dogs are welcome here.</p>", head=styles)
    visitor = new_visitor(color_scheme="dark").open()
    page = visitor.page
    for change, scheme in [
        (lambda: None, "light"),
        (lambda: page.evaluate("document.body.className = 'night'"), "dark"),
        (lambda: page.evaluate("document.body.className = ''"), "light"),
        (lambda: page.evaluate("document.documentElement.className = 'follows'"), "dark"),
        (lambda: page.emulate_media(color_scheme="light"), "light"),
    ]:
        change()
        expect(visitor.panel).to_have_css("color-scheme", scheme)


def test_the_owner_sets_accent_name_avatar_and_corner(stage, visitor):
    stage.host.files["/otto.svg"] = PICTURE
    stage.copy_loader(accent="#ff0", name="</script>Otto", avatar="/otto.svg", corner="left", theme="terminal")
    visitor.visit()
    expect(visitor.launcher).to_have_css("background-color", "rgb(255, 255, 0)")
    expect(visitor.launcher).to_have_css("color", "rgb(0, 0, 0)")
    assert visitor.launcher.bounding_box()["x"] < 50
    visitor.launcher.click()
    expect(visitor.panel).to_have_accessible_name("</script>Otto")
    expect(visitor.panel.locator("img")).to_have_js_property("naturalWidth", 9)
    expect(visitor.panel).to_have_css("color", "rgb(92, 240, 138)")
    assert visitor.panel.bounding_box()["x"] < 50


@pytest.mark.parametrize(
    ("lang", "send", "direction"),
    [
        ("de-CH", "Senden", "ltr"),
        ("fr", "Envoyer", "ltr"),
        ("es", "Enviar", "ltr"),
        ("pt_BR", "Enviar", "ltr"),
        ("it", "Invia", "ltr"),
        ("nl-BE", "Versturen", "ltr"),
        ("ja", "送信", "ltr"),
        ("AR", "إرسال", "rtl"),
        ("constructor", "Send", "ltr"),
    ],
)
def test_the_interface_speaks_the_pages_language_and_its_tour_button_is_understood(
    stage, visitor, lang, send, direction
):
    stage.publish({path: html.replace('lang="en"', f'lang="{lang}"') for path, html in CAFE.items()})
    fetched = []
    visitor.page.on("request", lambda request: "/lang/" in request.url and fetched.append(request.url))
    visitor.open()
    expect(visitor.button(send)).to_be_visible()
    for part in (visitor.panel, visitor.box):
        expect(part).to_have_css("direction", direction)
    assert len(fetched) == 1
    if visitor.widget.locator(".frame").get_attribute("lang") in languages.codes("commands"):
        visitor.log.locator("button:has(svg)").click()
        expect(visitor.widget.locator(".tour")).to_be_visible()


WORDS = "<p>Dogs are welcome on the terrace, and there is water for them by the door.</p>"


@pytest.mark.parametrize(
    ("body", "scheme"),
    [
        (
            f'<style>body{{background:#000;color:#fff}}</style><div style="background:#fff;color:#000">{WORDS}</div>',
            "light",
        ),
        (f'<style>body {{ background: #fff }}</style><div style="background:#000;color:#ddd">{WORDS}</div>', "dark"),
        (f'<div style="background:linear-gradient(#000,#113);color:#ddd">{WORDS}</div>', "dark"),
        (f'{WORDS}<div hidden style="color:#fff">{WORDS * 3}</div>', "light"),
    ],
)
def test_the_theme_goes_by_what_is_read_and_not_by_the_body(stage, visitor, body, scheme):
    stage.publish_page(body)
    expect(visitor.open().panel).to_have_css("color-scheme", scheme)


def test_the_theme_stays_through_a_conversation_and_is_chosen_again_on_opening(stage, visitor):
    dark = CAFE["/visit.html"].replace("<body>", '<body style="background:#000;color:#fff">')
    stage.publish({**CAFE, "/visit.html": dark})
    stage.script("Nine to five.", *stage.showing("Saturday"))
    visitor.open().ask(moves=1)
    expect(visitor.panel).to_have_css("color-scheme", "light")
    visitor.button("Close").click()
    visitor.launcher.click()
    expect(visitor.panel).to_have_css("color-scheme", "dark")
