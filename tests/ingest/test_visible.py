"""What is read of a page is what a visitor can see or reveal."""

import random

import pytest

from showround.config.tables import SiteSettings
from showround.ingest.document import Document
from showround.ingest.extract import extract_page
from showround.ingest.visible import parse_visible
from showround.ingest.visible.assets import Assets, PageAssets
from showround.ingest.visible.media import EVERY_SCREEN, screens_of

WORDS = "The zebra room sleeps four people."


def cut(body, css="", files=None):
    html = f"<!doctype html><html class=no-js><style>{css}</style><h1>Inn</h1><p>We are by the sea.</p>{body}"
    assets = PageAssets(Assets(lambda _kind, address: (files or {}).get(address, "")))
    return extract_page(Document("/rooms/index.html", html.replace("@@", WORDS)), SiteSettings(), assets)


def items(page):
    return [item for section in page.sections for item in section.items]


def text_of(page):
    return " ".join(f"{item.title} {item.text}" for item in items(page))


@pytest.mark.parametrize(
    ("css", "is_read"),
    [
        (".a{color:red}", True),
        (".a{display:none}", False),
        (".a { color: red; DISPLAY : None }", False),
        (".a{visibility:hidden}", False),
        (".a{opacity:0}", True),
        (".a{visibility:hidden;opacity:0}", True),
        (".a{display:none}.b{display:block}", True),
        ("p.a{display:none}.b{display:block}", False),
        ("#x{display:block}.w .a.b{display:none}", True),
        (".a{display:none!important}#x{display:block}", False),
        (":where(.w) :where(#x){display:none}p{display:block}", True),
        (":is(#x,.q){display:none}.a.b{display:block}", False),
        (".a::before,.a:after{display:none}", True),
        (".a:nonsense{display:none}", True),
        (r".md\:gone{display:none}", False),
        (".no-js .a{display:none}", True),
        (".js .a{display:none}", False),
        ("@media print{.a{display:none}}", True),
        ("@media not print{.a{display:none}}", False),
        ("@media (max-width:767px){.a{display:none}}", True),
        (".a{display:none}@media (width>=48rem){.b{display:flex}}", True),
        ("@media (max-width:767px){.a{display:none}}@media screen and (min-width:768px){.b{display:none}}", False),
        ("@media (max-width:767px){.w{display:none}}@media (min-width:768px){.b{display:none}}", False),
        ("@supports (display:grid){.a{display:none}}", False),
        ("@supports not (display:grid){.a{display:none}}", True),
        ("@layer x{#x{display:none}}.a{display:block}", True),
        ("@layer y,x;@layer x{.a{display:none}}@layer y{#x{display:block}}", False),
        ("@layer x{.a{display:none!important}}#x{display:block!important}", False),
        (".w{color:red;.a{display:none}}", False),
        (".a{&.b{@media (min-width:1px){display:none}}}", False),
        ('.q{content:"}"}/* .a{display:none} */.r{background:url(a;b})}', True),
        ('.q{content:"{";background:url(a;b\\{)}/* it\'s */.a{/* x */display:none}', False),
        ("@keyframes a{to{display:none}}", True),
        (".a{position:absolute;clip:rect(1px, 1px, 1px, 1px)}", False),
        (".a{display:none}.w:hover .a{display:block}", True),
        (".a{display:none}.a:target{display:block}", True),
        (".a{display:none}.w.is-open>.a{display:block}", True),
        (".a{display:none}.w[data-state=on] .a{display:block}", True),
        (".w:not(.expanded) .a{display:none}", True),
        (".a{display:none}.w--on-sale .a{display:block}", False),
        (".a{display:none}.other.active{display:block}", False),
    ],
)
def test_the_cascade_decides_what_is_read(css, is_read):
    page = cut('<div class=w><p id=x class="a b md:gone">@@</p></div>', css)
    assert (WORDS in text_of(page)) is is_read


@pytest.mark.parametrize(
    ("head", "is_read"),
    [
        ('<link rel=stylesheet href="../css/off.css">', False),
        ('<link rel=stylesheet href="/css/off.css" media=print>', True),
        ('<link rel=stylesheet href="/css/off.css" media=print onload="this.media=\'all\'">', False),
        ('<link rel="alternate stylesheet" href="/css/off.css">', True),
        ('<noscript><link rel=stylesheet href="/css/off.css"></noscript>', True),
        ("<base href=/css/><link rel=stylesheet href=off.css>", False),
        ("<link rel=stylesheet href=/css/loop.css>", False),
        ("<style>@import url(/css/off.css) print;</style>", True),
        ('<style>@import url("/css/off.css") layer(base); p{display:block}</style>', True),
        ("<link rel=stylesheet href=/css/off.css><style>.a{display:block}</style>", True),
    ],
)
def test_sheets_are_found_as_a_browser_finds_them(head, is_read):
    files = {"/css/off.css": ".a{display:none}", "/css/loop.css": '@import "loop.css"; @import "off.css";'}
    assert (WORDS in text_of(cut(f"{head}<p class=a>@@</p>", files=files))) is is_read


@pytest.mark.parametrize(
    "body",
    [
        "<button aria-controls=p>Rooms</button><hr><p>Text.</p><div class=x id=p>@@</div>",
        '<a href="#p">Rooms</a><p>Text.</p><div class=x id=p>@@</div>',
        "<button onclick=\"go('p')\">Rooms</button><p>Text.</p><div class=x id=p>@@</div>",
        "<ul><li data-room=z>Zebra</li></ul><p>Text.</p><div class=x data-room=z>@@</div>",
        "<div class=x role=tabpanel>@@</div>",
        "<style>article{display:none}article.active{display:block}</style><article class=active>Hi</article>"
        "<article><h2>Work</h2><p>@@</p></article>",
        '<div class="x mySlides">@@</div>',
        "<div class=x x-show=open>@@</div>",
        '<div class="wow fadeIn" style="visibility: hidden">@@</div>',
        "<div hidden=until-found>@@</div>",
        '<p class="d-none d-md-block">@@</p>',
        '<p class="hidden lg:block">@@</p>',
        "<style>.hidden{opacity:0}</style><p class=hidden>@@</p>",
        "<h3>Is there a family room?</h3><div class=x>@@</div>",
        "<div><h3>One</h3><div class=x>@@</div><h3>Two</h3><div class=x>Other.</div></div>",
        "<div><p>Text <span class=x>@@</span></p><button>Read more</button></div>",
        '<div><p class=x>@@</p><a href="#">Weiterlesen</a></div>',
        '<p class="x z">@@</p><script>document.querySelector(".z").style.display = "block"</script>',
        "<style>.go .x{display:block}</style><p class=x>@@</p><script>a.classList.toggle('go')</script>",
        "<style>:checked~div .x{display:block}</style><input type=radio><div><p class=x>@@</p></div>",
        '<div><p><button>A</button><button>B</button></p><p class=room>One.</p><p class="room x">@@</p></div>',
        '<div><input type=checkbox><div><p><i class=per-month>One.</i> <i class="per-year x">@@</i></p></div></div>',
        '<p aria-hidden="true">@@</p>',
        '<a href="?room=zebra">Zebra</a><p>Text.</p><p class=x id=zebra>@@</p>',
        "<select><option value=zebra></select><p>Text.</p><p class=x id=zebraRoom>@@</p>",
        "<select><option value=os2></select><p>Text.</p><p class=x id=os2Div>@@</p>",
        '<p style="visibility:hidden">@@</p><script src="/gsap.min.js"></script>',
        "<p class=x id=zebra>@@</p><script src=/site.js></script>",
        "<div><select></select><p class='os x' id=a>One.</p><p class='os x' id=b>@@</p></div>",
    ],
)
def test_what_can_be_revealed_is_read(body):
    assert WORDS in text_of(cut(body, ".x{display:none}", {"/site.js": "for (id of ['zebra']) show(id)"}))


@pytest.mark.parametrize(
    "body",
    [
        "<section class=s><p>One.</p></section><section class='s x'><p>@@</p></section>",
        "<section hidden><h2>Offer</h2><p>@@</p></section>",
        "<p>Any questions?</p><section class='x promo-panel'><h2>Offer</h2><p>@@</p></section>",
        '<style>#p{display:none!important}</style><a href="#p">Offer</a><div id=p>@@</div>',
        "<button>Add to cart</button><p class=x>@@ It is sold out.</p>",
        "<div><p><button>-</button><button>+</button></p><p class=room>One.</p><p class='room x'>@@</p></div>",
        '<div class="entry-content x">@@</div>',
        '<div class="w-condition-invisible">@@</div>',
        '<div><button>Add to cart</button><p class="x sold-out">@@</p></div>',
        '<div><form><input type=radio></form><p class=price__now>One.</p><p class="price__old x">@@</p></div>',
        '<nav><button>A</button><button>B</button></nav><p class=room>One.</p><p class="room x">@@</p>',
        '<a href="#p">Offer</a><div id=p class="tab-off small large">@@</div>',
        '<p class=toast style="opacity:0">@@</p>',
        "<div hidden class=error>@@</div>",
    ],
)
def test_what_is_hidden_for_good_is_listed_as_skipped(body):
    css = ".x{display:none}@media(max-width:799px){.small{display:none}}@media(min-width:800px){.large{display:none}}"
    page = cut(body, css)
    assert WORDS not in text_of(page)
    assert any(WORDS in one.what and one.why == "hidden" for one in page.skipped)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("<ins aria-hidden=true>£9.50</ins><span class=screen-reader-text>Current price is: £9.50.</span>", "£9.50"),
        ("<span class=sr-only>$12.50</span><span aria-hidden=true>$<b>12</b><i>50</i></span>", "$12.50"),
        ("<span>Fresh fish</span><span aria-hidden=true>Fresh fish</span>", "Fresh fish"),
        ("Fresh fish<span aria-hidden=true>→</span>", "Fresh fish"),
    ],
)
def test_what_is_given_twice_is_kept_once(body, said):
    assert items(cut(f"<h2>Today</h2><p>We sell {body} here.</p>"))[-1].text == f"We sell {said} here."


@pytest.mark.parametrize(
    ("body", "css", "style"),
    [
        ("<b id=x>$9</b>", "#x{text-decoration:red line-through}", "text-decoration:line-through"),
        ("<b id=x class=line-through>$9</b>", "", "text-decoration:line-through"),
        ("<b id=x>$9</b>", "b{text-decoration:line-through}#x{text-decoration:none}", None),
        ("$9<b id=x>50</b>", "b{vertical-align:super}", "vertical-align:super"),
        ("$9<b id=x>50</b>", "b{position:relative;top:-.4em}", "vertical-align:super"),
        ("<b id=x>Soup</b>", "b{vertical-align:top}", None),
        ("<b id=x>Soup</b>", "b{display:block}", "display:block"),
        ("<p><b id=x>Soup</b></p>", "p{display:flex}b{display:block}", None),
        ("<p><b id=x>Soup</b></p>", "p{display:flex;flex-direction:column}", "display:block"),
        ("<div id=x>Soup</div>", "div{display:inline}", "display:inline"),
    ],
)
def test_effects_on_text_are_written_inline(body, css, style):
    page = parse_visible(Document("/", f"<style>{css}</style>{body}"), PageAssets())
    assert page.tree.css_first("#x").attrs.get("style") == style


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("", 8),
        ("only screen and (max-width: 47.99em)", 2),
        ("(768px <= width < 1025px)", 2),
        ("not all and (min-width:768px)", 2),
        ("print, (min-width: 1200px)", 3),
        ("(max-width:400px) or (min-width:1800px)", 2),
        ("(min-width: nonsense)", 0),
        ("(forced-colors: active)", 0),
    ],
)
def test_media_queries_are_judged_on_each_screen(query, count):
    assert (screens_of(query) & EVERY_SCREEN).bit_count() == count


def test_streamed_content_takes_the_place_of_its_fallback():
    page = cut(
        '<div id=r><!--$?--><template id="B:0"></template><p>Wait</p><!--$--><p>Wait</p><!--/$--><!--/$--></div>'
        '<div hidden id="S:0"><template id="P:1"></template></div><div hidden id="S:1"><h2>Zebra</h2><p>@@</p></div>'
        '<script>$RS("S:1","P:1");$RC("B:0","S:0")</script>'
    )
    assert "Wait" not in text_of(page)
    assert (items(page)[-1].text, items(page)[-1].locator.paths[0][:2]) == (WORDS, "#r")


def test_protected_emails_are_decoded():
    code = "5b3f3e28301b3a373f3e29753e233a362b373e"
    link = f'<a href="/cdn-cgi/l/email-protection#{code}"><span data-cfemail="{code}">[email protected]</span></a>'
    page = cut(f'<p>Write to {link} or <span data-cfemail="zz">us</span>.</p>')
    assert "Write to desk@alder.example or us." in text_of(page)
    assert page.links[0].href == "mailto:desk@alder.example"


def test_a_shadow_root_is_read_with_its_slots_and_its_own_styles():
    page = cut(
        "<x-a id=h><template shadowrootmode=open><h2>Loans</h2><style>.a{display:none}</style><p class=a>Gone</p>"
        "<p class=b>Borrow <slot name=n>no</slot> books <slot></slot> <slot name=z>today</slot>.</p></template>"
        "<b slot=n>eight</b>here<i slot=none>Gone</i></x-a>",
        ".b{display:none}",
    )
    item = items(page)[-1]
    assert (item.text, item.locator.paths) == ("Borrow eight books here today.", ("#h",))


@pytest.mark.parametrize("frame", ["<iframe id=f src=../t.html></iframe>", '<iframe id=f srcdoc="<p>@@"></iframe>'])
def test_a_frame_is_read_in_its_place(frame):
    files = {"/t.html": f"<style>i{{display:none}}</style><p>{WORDS}<i>Gone</i></p><iframe src=t.html></iframe>"}
    item = items(cut(f"<h2>Times</h2>{frame}", files=files))[-1]
    assert (item.text, item.locator.paths) == (WORDS, ("#f",))


def test_broken_style_sheets_do_not_stop_a_page():
    pieces = [*"{}();:,.#&>[]\"'\\ ", "@media", "@layer", "@import", "@supports", ":not(", "display:none", "/*", "q"]
    chance = random.Random(1)
    sheets = ["".join(chance.choices(pieces, k=30)) for _ in range(300)]
    for css in [*sheets, "q{" * 5000, ":is(" * 5000 + "{display:none}", "q,q{" + "& &,& &{" * 15 + "display:none"]:
        assert cut("<p class=q>@@</p>", css).path
