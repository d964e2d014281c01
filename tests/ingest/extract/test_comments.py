import pytest

from tests.sites import site_of

OWN = "<h1>Gardens</h1><p>Only assistance dogs may come in.</p>"
SAID = "<p>You can bring your dog on a lead.</p>"


@pytest.mark.parametrize(
    "thread",
    [
        f'<div id="comments" class="comments-area"><h2>One thought</h2><ol><li class="comment">{SAID}</ol></div>',
        f'<div class="wp-block-comments"><ol class="wp-block-comment-template"><li>{SAID}</ol></div>',
        f'<div class="comments" id="comments"><div class="avatar-image-container">Pat</div>{SAID}</div>',
        f'<article class="comment js-comment" data-comment-user-id="0">{SAID}</article>',
        f'<section class="gh-comments"><time>3 May</time>{SAID}</section>',
        f'<div itemscope itemtype="https://schema.org/Comment">{SAID}</div>',
        f'<div class="h-cite"><div class="p-author">Pat</div><div class="p-content">{SAID}</div></div>',
        f'<section id="comments"><h2>Comments</h2><div class="comment"><b>Pat</b>{SAID}</div></section>',
        f'<div class="squarespace-comments"><h3>2 Responses</h3><div>Pat wrote:{SAID}</div></div>',
        f"<section><h2>Comments (1)</h2><div><div>Pat, 3 days ago</div>{SAID}</div></section>",
    ],
)
def test_readers_comments_are_left_out_and_listed(thread):
    site = site_of(f'<article class="has-comments">{OWN}</article>{thread}')
    assert [item.text for item in site.items] == ["Only assistance dogs may come in."]
    assert [each.why for each in site.skipped] == ["readers' comments"]


@pytest.mark.parametrize(
    "html",
    [
        f'<section id="comments"><h2>3. Comments</h2><p>They start with a hash.</p>{SAID}</section>',
        f'<section id="code-review"><h2>Code review</h2><blockquote>{SAID}</blockquote></section>',
        f'<div class="peer-review"><p>The process</p>{SAID}</div>',
        f'<pre><span class="token comment"># a note</span></pre><div class="comment">{SAID}</div>',
        f'<div class="post comments-enabled"><p class="author">Jo</p>{SAID}</div>',
        f'<div class="preview-card"><p>Dogs</p>{SAID}</div>',
        f"<h2>Reviews</h2>{SAID}<p>Tell us how we did.</p>",
    ],
)
def test_text_that_is_only_about_comments_or_reviews_is_the_owners(html):
    (item,) = (item for item in site_of(OWN + html).items if "on a lead" in item.text)
    assert item.kind != "review"


@pytest.mark.parametrize(
    "reviews",
    [
        f'<div itemprop="review" itemscope itemtype="http://schema.org/Review">{SAID}</div>',
        f'<div class="jdgm-rev"><span class="jdgm-rev__author">Pat</span><div>{SAID}</div></div>',
        f'<div class="elementor-testimonial-wrapper"><div class="comment">{SAID}</div><div>Pat</div></div>',
        f"<div id=reviews><div id=comments><ol class=commentlist><li class=review><p>Pat</p>{SAID}</ol></div></div>",
        f"<section><h2>What our customers say</h2><blockquote>{SAID}<cite>Pat</cite></blockquote></section>",
        "<section><h2>Reviews</h2><div>" + f'<div class="p-4">{SAID}<p>Pat</p></div>' * 2 + "</div></section>",
    ],
)
def test_reviews_are_told_from_the_owners_word(reviews):
    items = site_of(f"<section>{OWN}</section>{reviews}<section><h2>Tea</h2><p>From 11 to 4.</p></section>").items
    assert {("on a lead" in item.text, item.kind == "review") for item in items} == {(True, True), (False, False)}
