import pytest
from selectolax.lexbor import LexborHTMLParser

from showround.ingest.extract.reader import Reader


def lines_of(html):
    return Reader(LexborHTMLParser(html), {}).lines


@pytest.mark.parametrize(
    ("html", "links"),
    [
        ('<p>Read <a href="cv.pdf">my <b>CV</b></a> first.</p>', [("cv.pdf", "my CV")]),
        ('<a href="mailto:a@b.example">✉️ Email</a>', [("mailto:a@b.example", "✉️ Email")]),
        ('<a href="mailto:a@b.example?subject=Hi">✉️</a>', [("mailto:a@b.example?subject=Hi", "a@b.example")]),
        ('<a href="tel:+441314960142"><svg></svg></a>', [("tel:+441314960142", "+441314960142")]),
        ('<a href="https://x.example/m" aria-label="Mastodon"><i></i></a>', [("https://x.example/m", "Mastodon")]),
        ('<a href="https://x.example/m"><img alt="Map"></a>', [("https://x.example/m", "Map")]),
        ('<a href="https://x.example/m"><i class="fab fa-github"></i></a>', [("https://x.example/m", "github")]),
        ('<a href="https://www.book.example/t"><svg></svg></a>', [("https://www.book.example/t", "book.example")]),
        ('<li><div><a href="/atlas"><img alt="Atlas"></a></div><p>A map.</p></li>', [("/atlas", "Atlas")]),
        ('<header><a href="/"><img alt="Acme"></a></header><p>Bread.</p>', []),
        ('<a href="/a"><p>2020</p><h3>Atlas</h3><p>A map.</p></a>', [("/a", "Atlas")] * 3),
        ('<a href="#">Top</a> <a href="java\nscript:go()">Go</a> <a href="data:text/html,a">Data</a>', []),
    ],
)
def test_a_line_keeps_its_links(html, links):
    assert [(link.href, link.text) for line in lines_of(html) for link in line.links] == links


@pytest.mark.parametrize(
    ("html", "controls"),
    [
        ('<p><a class="button" href="a">See my work</a> | <a class="btn-lg" href="b">CV</a></p>', ["See my work | CV"]),
        ('<p>We bake daily. <a class="wp-block-button__link" href="/a">Order</a></p>', ["Order"]),
        ("<button>Add to cart</button>", ["Add to cart"]),
        ('<ul class="menu"><li><a href="/">Home</a></li></ul>', ["Home"]),
        ('<ul class="menu"><li><a href="/a">Pad thai</a> with tofu</li></ul>', []),
        ('<p>Press <a class="btn" href="/a">Order</a> to start.</p>', []),
        ('<button aria-expanded="false">Parking</button><button>Can I bring a dog?</button>', []),
        ('<h3><a class="btn" href="/a">Atlas</a></h3>', []),
        ('<ul><li><a href="/a">On Knots</a></li><li><a href="/b">On Braids</a></li></ul>', []),
        ('<a class="btn" href="tel:01314960142">Call 0131 496 0142</a>', []),
        ('<a class="btn" href="/buy">Buy for $49</a>', []),
    ],
)
def test_only_the_labels_of_buttons_and_menus_are_controls(html, controls):
    assert [line.text for line in lines_of(html) if line.is_control] == controls
