import pytest

from tests.guide.talk import talk
from tests.sites import guide_of

PAGE = """<title>Mira Quill</title><h1>Mira Quill</h1><p>I build things that listen, with <a href="https://ola.github.io">Ola</a>.</p>
<h2>Contact</h2><p>Say hello any time.</p><p><a href="mailto:mira@example.com">✉️ Email</a>
<a href="https://github.com/mira" aria-label="GitHub"><i class="fab fa-github"></i></a>
<a href="files/Mira (CV).pdf">Download</a> <a href="https://calendly.com/mira">Pick a slot</a>
<a href="https://twitter.com/intent/tweet?text=hi">Twitter</a> <a href="javascript:steal()">LinkedIn</a></p>
<h2>Projects</h2><article><h3>Tidewhisper</h3><p>Hears whales.</p><a href="https://github.com/mira/tide">Code</a></article>
<article><h3>Ferry</h3><p>A timetable.</p><a href="https://github.com/mira/ferry">Code</a></article>"""


@pytest.fixture(scope="module")
def guide():
    return guide_of(PAGE)


@pytest.mark.parametrize(
    ("questions", "link"),
    [
        (["her email?"], "[mira@example.com](mailto:mira@example.com)"),
        (["is she on github?"], "(https://github.com/mira)"),
        (["can I download her cv"], "(/files/Mira%20%28CV%29.pdf)"),
        (["is there a booking link"], "(https://calendly.com/mira)"),
        (["github link for Ferry?"], "(https://github.com/mira/ferry)"),
        (["tell me about Tidewhisper", "is there a link to it?"], "(https://github.com/mira/tide)"),
    ],
)
def test_a_request_for_a_link_gives_that_link_alone(guide, questions, link):
    text = talk(guide, *questions).text
    assert link in text
    assert text.count("](") == 1


@pytest.mark.parametrize("question", ["is she on twitter?", "her linkedin?", "link to her tiktok"])
def test_no_other_link_stands_in_for_one_that_the_site_lacks(guide, question):
    assert "](" not in talk(guide, question).text


def test_two_links_in_one_request_are_both_given(guide):
    text = talk(guide, "github and email?").text
    assert "(https://github.com/mira)" in text
    assert "(mailto:mira@example.com)" in text
