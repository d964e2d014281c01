import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from showround.ingest.extract.icons import ICON_SIGNS
from showround.ingest.extract.reader import Reader
from tests.sites import site_of


def read(html):
    return "\n".join(line.text for line in Reader(LexborHTMLParser(html), {}).lines)


def letters(word, between=""):
    return between.join(f"<span>{letter}</span>" for letter in word)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<del>$20</del><ins>$15</ins>", "$15"),
        ("Was: <s>$20</s> $15", "$15"),
        ("<s>$20 <ins>$15</ins></s>", "$15"),
        ('<p style="text-decoration-line: line-through">$20</p><p>$15</p>', "$15"),
        ('<span class="text-sm line-through">$20</span> $15', "$15"),
        ('<span class="hover:line-through">$20</span>', "$20"),
        ('<span class="old-price">$20</span> <span>$15</span>', "$15"),
        ('<span class="original-price">$20</span> <span>each</span>', "$20 each"),
        ("Due <strike>1 May</strike> 8 May", "Due 8 May"),
    ],
)
def test_struck_text_is_left_out(html, text):
    assert read(html) == text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("$12<sup>50</sup>", "$12.50"),
        ("<sup>$</sup>12<sup>50</sup> a month", "$12.50 a month"),
        ("$12 <sup>.50</sup>", "$12.50"),
        ("$12.<sup>50</sup>", "$12.50"),
        ("$1,299<small>00</small>", "$1,299.00"),
        ("<span>$</span><span>12</span><span>50</span>", "$12.50"),
        ("$12<span>50</span>", "$12.50"),
        ('<b>$12</b> <span style="vertical-align: super">50</span>', "$12.50"),
        ('<span>$</span> <span>12</span> <span class="price__cents">50</span>', "$ 12.50"),
        ('<div>$</div><div>12</div><div><span class="fractional-part">50</span></div>', "$12.50"),
        ('<html lang="de">12<sup>50</sup> €', "12,50 €"),
        ('<html lang="fr">12€<sup>50</sup>', "12,50€"),
        ("2<sup>10</sup> bytes for $5", "2^10 bytes for $5"),
        ("$12<sup>1</sup>", "$12^1"),
        ("$12.50<sup>10</sup>", "$12.50^10"),
        ("<span>$12</span> <span>50</span> seats", "$12 50 seats"),
    ],
)
def test_raised_digits_are_cents_only_in_a_price(html, text):
    assert read(html) == text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('<span style="display:block">Soup</span><span>Bread</span>', "Soup\nBread"),
        ('<div style="display:inline">Open</div> <div style="display: inline">daily</div>', "Open daily"),
        ("".join(f'<div style="display:inline-block">{letter}</div>' for letter in "Hello"), "Hello"),
        (f"{letters('McCoy')} {letters('B2B')}", "McCoy B2B"),
        (f"<span>{letters('Our')}</span><span>{letters('work')}</span>", "Our work"),
        (letters("Good\xa0food", "\n"), "Good food"),
        (letters("ABCDE", " "), "A B C D E"),
        (letters("MTWTF", " "), "M T W T F"),
    ],
)
def test_lines_and_words_break_where_they_are_seen_to(html, text):
    assert read(html) == text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('<span class="monthly">$15 a month</span><span class="yearly">$144 a year</span>', "$15 a month, $144 a year"),
        (
            '<b class="price-monthly">$15</b><b class="price-annual">$144</b>',
            "$15 (billed monthly), $144 (billed yearly)",
        ),
        ('$<span data-monthly="15" data-yearly="12">15</span>/mo', "$15/mo, $12/mo (billed yearly)"),
        ('<p data-price-monthly="15" data-price-annual="144">$15/mo</p>', "$15/mo, $144 (billed yearly)"),
        (
            '<p x-show="!annual">$15</p><p x-show="annual">$144</p><!-- monthly -->',
            "$15 (billed monthly)\n$144 (billed yearly)",
        ),
        ('<p class="monthly-special">Soup $4</p><p>All year.</p>', "Soup $4\nAll year."),
        ('<p><span class="month">May</span> <span class="year">2020</span></p>', "May 2020"),
    ],
)
def test_a_switch_gives_both_prices(html, text):
    assert read(html) == text


TAGS = """div,li,ul,table,tr,td,th,s,sup,a href=//a.example,button,h2,span class=cents,b class=monthly,b class=yearly
,i class=fa-check,i class=fa-times,div class=comment-body,div class=testimonial,a role=tab,div role=tabpanel
,p role=row"""
PIECES = st.one_of(
    st.sampled_from([form for tag in TAGS.split(",") for form in (f"<{tag}>", f"</{tag.split()[0]}>")]),
    st.sampled_from(["$12", "50", "€", "✓", "✗", "–", " ", "a", "Sauna", "Sold out", "Was ", "\u200b"]),
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(PIECES, max_size=40).map("".join))
def test_any_markup_gives_numbered_lines_with_no_stand_in_for_an_icon(html):
    lines = Reader(LexborHTMLParser(html), {}).lines
    assert all(line.text and line.box.first <= line.number == at < line.box.end for at, line in enumerate(lines))
    assert not any(sign in item.content for item in site_of(html).items for sign in ICON_SIGNS)
