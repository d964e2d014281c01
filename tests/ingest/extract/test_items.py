import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from showround.site.model import MAX_ITEM_WORDS
from tests.sites import site_of


def cut(html, **options):
    return [(item.title, item.text) for item in site_of(html, **options).items]


def texts(html, **options):
    return "\n".join(item.content for item in site_of(html, **options).items)


def test_repeated_siblings_are_cards_even_without_headings():
    card = '<div class="job"><div>{}</div><div>{}</div></div>'
    jobs = card.format("Engineer", "Built the billing system.") + card.format("Analyst", "Wrote the reports.")
    assert cut(f"<h2>Work</h2>{jobs}") == [("Engineer", "Built the billing system."), ("Analyst", "Wrote the reports.")]


def test_a_date_may_stand_before_the_title_of_a_card():
    card = "<article><span>{}</span><h3>{}</h3><p>{}</p></article>"
    html = "<h2>Work</h2>" + card.format("2020", "Engineer", "Billing.") + card.format("2018", "Analyst", "Reports.")
    assert cut(html) == [("Engineer", "2020\nBilling."), ("Analyst", "2018\nReports.")]


def test_both_sides_of_a_flip_card_are_one_item():
    back = '<div><span class="title">Tools</span><p>{}</p></div>'
    card = '<div class="card"><span class="title">{}</span><p>{}</p>' + back + "</div>"
    html = "<h2>Work</h2>" + card.format("Quiz", "A game.", "Django") + card.format("Atlas", "A map.", "Leaflet")
    assert cut(html) == [("Quiz", "A game.\nTools\nDjango"), ("Atlas", "A map.\nTools\nLeaflet")]


def test_a_row_keeps_the_headers_of_its_columns():
    table = """<table><tr><th>Boarding</th><th>One dog</th><th>Two dogs</th></tr>
        <tr><td>Day</td><td>£45</td><td>£70</td></tr><tr><td>Week</td><td>£250</td><td>£400</td></tr></table>"""
    day, _ = site_of(table).items
    assert (day.title, day.text, day.headings) == ("Day", "£45 (One dog)\n£70 (Two dogs)", ("Boarding",))


@pytest.mark.parametrize(
    "entry",
    [
        "<details><summary>{}</summary><p>{}</p></details>",
        "<dl><dt>{}</dt><dd>{}</dd></dl>",
        "<p><b>{}</b></p><p>{}</p>",
        "<p>{}</p><p>{}</p>",
        "<li><strong>{}</strong> {}</li>",
        '<button aria-expanded="false">{}</button><div hidden>{}</div>',
    ],
)
def test_a_question_keeps_its_answer(entry):
    pairs = [("Can I bring my dog?", "Yes, on a lead."), ("Is there parking?", "Behind the hall.")]
    assert cut("<h2>FAQ</h2>" + "".join(entry.format(*pair) for pair in pairs)) == pairs


def test_a_contents_list_does_not_repeat_the_questions():
    html = """<h1>FAQ</h1><ul><li>General<ul>
        <li><a href="#a">Is there any risk of losing my files when I update?</a></ul></ul>
        <h3 id="a">Is there any risk of losing my files when I update?</h3><p>None.</p>"""
    assert texts(html).count("risk of losing") == 1


def test_priced_lines_parted_only_by_breaks_are_dishes():
    html = "<h2>Sweets</h2><p>Tiramisu .... $6<br><b>Flan .... $5</b><br>Sorbet .... $4<br>made daily</p>"
    assert cut(html) == [("Tiramisu", ".... $6"), ("Flan", ".... $5"), ("Sorbet", ".... $4\nmade daily")]


def test_entries_parted_by_blank_lines_take_their_bold_start_as_title():
    entry = "<b>{}</b> preprint<br><b>A. Writer</b><br>{}<br><br>"
    papers = [("On Knots", "Topology, 2020"), ("On Braids", "Algebra, 2021"), ("On Links", "Geometry, 2022")]
    html = f"<h2>Papers</h2><p>{''.join(entry.format(*paper) for paper in papers)}</p>"
    assert cut(html) == [(title, f"preprint\nA. Writer\n{journal}") for title, journal in papers]


def test_a_price_set_as_a_heading_is_no_title():
    plan = '<div class="plan"><h4>{}</h4><h1>{}</h1><p>{}</p></div>'
    html = plan.format("Basic", "$9", "One seat.") + plan.format("Team", "$29", "Ten seats.")
    assert cut(html) == [("Basic", "$9\nOne seat."), ("Team", "$29\nTen seats.")]


def test_days_and_times_in_two_columns_pair_up():
    html = "<h2>Hours</h2><div><p>Monday<br>Tuesday</p><p>Closed<br>9:00 - 17:00</p></div>"
    assert cut(html) == [("Hours", "Monday Closed\nTuesday 9:00 - 17:00")]


def test_a_timetable_leaves_out_the_address_below_it():
    days = "".join(f"<li>{day} 9am - 5pm</li>" for day in ("Monday", "Tuesday", "Friday", "Sunday"))
    hours, address = site_of(f"<h2>Visit</h2><ul>{days}</ul><p>12 Mill Street</p>").items
    assert (hours.text.splitlines()[-1], address.text) == ("Sunday 9am - 5pm", "12 Mill Street")


def test_a_tab_names_its_panel():
    html = """<h2>Menu</h2><a role="tab" href="#a">Lunch</a><a role="tab" href="#b">Dinner</a>
        <div id="a"><p>Soup and bread.</p></div><div id="b" hidden><h3>Our dinner</h3><p>Roast duck.</p></div>"""
    assert cut(html) == [("Lunch", "Soup and bread."), ("Our dinner", "Roast duck.")]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p><span>Go</span><span>SQL</span></p>", "Go SQL"),
        ("<p><span>W</span>elcome in</p>", "Welcome in"),
        ("<p>Up to 2<sup>48</sup> bytes</p>", "Up to 2^48 bytes"),
        ("<ul><li>C</li><li>R</li></ul>", "C\nR"),
        ('<p>Pay by <img alt="Visa logo"></p>', "Pay by (Visa)"),
        ('<ul><li><i class="fab fa-python"></i></li><li><i title="Rust"></i></li></ul>', "python\nRust"),
    ],
)
def test_a_line_reads_as_it_looks(html, text):
    assert texts(html) == text


def test_alt_text_that_repeats_its_caption_is_left_out():
    card = '<div class="c"><div><img alt="{0} logo"></div><h3>{0}</h3><p>A sponsor.</p></div>'
    assert cut(card.format("Acme") + card.format("Initech")) == [("Acme", "A sponsor."), ("Initech", "A sponsor.")]


@pytest.mark.parametrize(
    "noise",
    [
        "<nav><a href='/a'>Noise</a></nav>",
        "<div class='cookie-bar'>Noise: we use cookies. Accept</div>",
        "<form><div class='invalid-feedback'>Noise is required.</div></form>",
        "<video>Noise: your browser cannot play this.</video>",
        "<p data-showround-ignore>Noise</p>",
        "<p style='display: none'>Noise</p>",
        "<p class='advert'>Noise</p>",
        "<script>Noise</script>",
    ],
)
def test_what_is_not_content_is_left_out(noise):
    assert texts(f"<p>We bake bread.</p>{noise}", exclude_selectors=[".advert"]) == "We bake bread."


def test_include_selectors_keep_only_what_they_match():
    assert texts("<p>Banner</p><div><main><p>Bread</p></main><p>Aside</p></div>", include_selectors=["main"]) == "Bread"


def test_an_owner_can_mark_an_item_and_name_it():
    site = site_of('<p>Before.</p><div data-showround-item="offer"><h3>Two for one</h3><p>On Mondays.</p></div>')
    assert site.item("home:offer").content == "Two for one\nOn Mondays."


def test_code_keeps_its_white_space_and_its_introduction():
    (item,) = site_of("<h2>Use</h2><p>Call it so:</p><pre>if ready:\n    run()</pre>").items
    assert (item.text, item.code) == ("Call it so:\nif ready:\n    run()", "if ready:\n    run()")


def test_long_code_is_split_at_blank_lines():
    functions = [f"def f{n}():\n" + "    step(a, b, c)\n" * 30 + "    end()" for n in range(2)]
    code = "\n\n".join(functions)
    assert [item.code for item in site_of(f"<pre>{code}</pre>").items] == functions


TAGS = "div p h1 h3 li ul b a table tr td th pre details summary dl dt dd br section footer span"
PIECES = st.one_of(
    st.sampled_from([f"<{slash}{tag}>" for tag in TAGS.split() for slash in ("", "/")]),
    st.sampled_from(["Why?", "Monday 9am", "Soup $4", "<img alt='A red van'>", "word " * 9, "word " * 170, "Done."]),
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(PIECES, max_size=40).map("".join))
def test_any_markup_gives_small_items_with_distinct_ids_and_locators(html):
    items = site_of(html).items
    assert all(0 < len(item.content.split()) <= MAX_ITEM_WORDS and item.locator.paths for item in items)
    assert len({item.id for item in items}) == len(items)


def test_a_menu_made_of_headings_does_not_take_the_first_real_heading_with_it():
    html = "<header><h1>Blog</h1><h1>Work</h1><h1>About</h1></header><main><h1>Contests</h1><p>Won two.</p></main>"
    assert cut(html)[-1] == ("Contests", "Won two.")


def test_a_review_is_titled_by_the_name_below_it():
    praise = "They were kind, quick and careful, and they explained every step before they took it, so I will be back."
    review = '<div class="review"><p>{}</p><div><h5>{}</h5><span>{}</span></div></div>'
    html = review.format(f"One. {praise}", "Ana", "Nurse") + review.format(f"Two. {praise}", "Ben", "Cook")
    assert cut(f"<h2>Reviews</h2>{html}") == [("Ana", f"One. {praise}\nNurse"), ("Ben", f"Two. {praise}\nCook")]


@pytest.mark.parametrize("between", ["<div class='arrow'>→</div>", "<div><img alt='Arrow'></div>"])
def test_an_ornament_between_cards_does_not_part_them(between):
    step = '<div class="step"><div>{}</div><h4>{}</h4><p>{}</p></div>'
    items = cut(step.format(1, "Order", "Send a note.") + between + step.format(2, "Collect", "Come by."))
    assert (items[0], items[-1]) == (("Order", "1\nSend a note."), ("Collect", "2\nCome by."))


def test_a_dish_without_a_description_does_not_head_the_next_dishes():
    dish = '<div class="dish"><h3>{}</h3><p>{}</p></div>'
    html = "<h2>Sides</h2>" + dish.format("Olives", "") + dish.format("Slaw", "Crisp.") + dish.format("Rice", "Plain.")
    assert [(item.title, item.headings) for item in site_of(html).items] == [
        (name, ("Sides",)) for name in ("Olives", "Slaw", "Rice")
    ]


def test_the_title_of_a_footers_links_does_not_head_the_next_column():
    links = "".join(f'<li><a href="/{name}">{name}</a></li>' for name in ("Home", "Menu", "Jobs"))
    html = f"<footer><div><h4>Links</h4><ul>{links}</ul></div><div><h4>Address</h4><p>12 Mill Street</p></div></footer>"
    assert [(item.title, item.headings) for item in site_of(html).items] == [("Address", ())]


def test_an_accordions_questions_stand_under_a_lower_heading():
    entry = '<div class="entry"><h2><button aria-expanded="false">{}</button></h2><div>Yes.</div></div>'
    topics = {"Visits": ("Dogs?", "Prams?"), "Food": ("Vegan?", "Halal?")}
    html = "".join(f"<h4>{topic}</h4>" + "".join(map(entry.format, asked)) for topic, asked in topics.items())
    assert [(item.headings, item.title, item.text) for item in site_of(html).items] == [
        ((topic,), question, "Yes.") for topic, asked in topics.items() for question in asked
    ]


@pytest.mark.parametrize("job", ["<div class='job'><h3>{}</h3>{}</div>", "<p class='job-title'>{}</p>{}"])
def test_a_long_card_stays_in_its_list(job):
    duties = "".join(f"<p>{f'Kept the {books} in order. ' * 18}</p>" for books in ("ledgers", "files"))
    site = site_of("<h2>Work</h2>" + job.format("Auditor", duties) + job.format("Clerk", "<p>Filed papers.</p>"))
    assert [(item.title, item.section) for item in site.items] == [
        (title, "home.work") for title in ("Auditor", "Auditor", "Clerk")
    ]


def test_a_note_in_a_manual_does_not_head_the_text_after_it():
    note = '<div class="admonition note"><p class="admonition-title">Note</p><p>Close it first.</p></div>'
    items = cut(f"<h2>Backups</h2>{note}<pre>save --all</pre><p>The copy lands in your home folder.</p>")
    assert items == [
        ("Backups", "Note:\nClose it first.\nsave --all"),
        ("Backups", "The copy lands in your home folder."),
    ]


@pytest.mark.parametrize(
    ("line", "title", "text"),
    [
        ("Wax finish (+$30)", "Wax finish", "(+$30)"),
        ("Inside the oven: +$35", "Inside the oven", "+$35"),
        ("Haircuts from $20", "Haircuts", "from $20"),
        ("Over 2 pers. : 10 €", "Over 2 pers", "10 €"),
        ("The fee is $5, paid at the door.", "Prices", "The fee is $5, paid at the door."),
    ],
)
def test_a_priced_line_is_not_parted_in_mid_phrase(line, title, text):
    assert cut(f"<h2>Prices</h2><p>{line}<br>Wash $9<br>Dry $4</p>")[0] == (title, text)


def test_a_heading_that_wraps_stays_whole():
    assert cut("<h2><b>The sea on</b><br>your plate</h2><p>Fish.</p>") == [("The sea on your plate", "Fish.")]


@pytest.mark.parametrize(("attribute", "number"), [('data-count="250"', "250"), ('data-target="#more"', "0")])
def test_a_counter_reads_as_the_number_that_it_counts_up_to(attribute, number):
    assert texts(f"<p><span {attribute}>0</span> dogs trained</p>") == f"{number} dogs trained"


@pytest.mark.parametrize(("days", "text"), [("00", "Run with us."), ("12", "Run with us.\n12 days")])
def test_a_countdown_that_no_script_has_set_is_left_out(days, text):
    assert texts(f'<p>Run with us.</p><div id="countdown"><span>{days}</span> days</div>') == text


def test_a_description_set_as_a_heading_stays_with_the_dish_above_it():
    dishes = [("Lamb wrap", "With mint"), ("Bean wrap", "With lime"), ("Egg wrap", "With cress")]
    column = "".join(f"<p>{name} $6</p><h3>{sauce}</h3>" for name, sauce in dishes)
    assert cut(f"<h2>Wraps</h2><div>{column}</div>") == [(name, f"$6\n{sauce}") for name, sauce in dishes]


def test_the_papers_under_a_bold_year_are_not_run_together():
    papers = [f"Paper {n}, " + "on a long subject " * 7 + "in a journal" for n in range(4)]
    html = "<div><b>2021</b></div>" + "".join(f"<div>{paper}</div>" for paper in papers)
    assert cut(html) == [("2021", paper) for paper in papers]


@pytest.mark.parametrize(("start", "text"), [("I am a", "Maps."), ("I draw", "I draw\nMaps.")])
def test_the_scrap_before_a_typing_animation_is_left_out(start, text):
    assert texts(f'<p>{start} <span class="typed"></span></p><p>Maps.</p>') == text


@pytest.mark.parametrize(
    ("control", "is_read"),
    [("<a href='/privacy'>See the policy</a>", True), ("<button>OK</button>", False), ("<a href='#'>OK</a>", False)],
)
def test_a_section_about_cookies_is_no_notice_unless_it_can_be_dismissed(control, is_read):
    html = (
        f"<p>Bread.</p><section id='cookies'><h2>Cookies</h2><p>We use cookies for the basket.</p>{control}</section>"
    )
    assert ("basket" in texts(html)) == is_read


def test_short_lines_of_one_link_are_content():
    assert "Mill Street" in texts("<h2>Visit</h2><div><a href='#map'>The Bakery,<br>Mill Street, Leeds</a></div>")
    card = "<a href='/{0}'><div>{1}</div><h3>{0}</h3><p>Baked each night.</p><div>Learn more →</div></a>"
    assert cut("<h2>Loaves</h2>" + card.format("Rye", "Most popular") + card.format("Spelt", "Vegan")) == [
        ("Rye", "Most popular\nBaked each night."),
        ("Spelt", "Vegan\nBaked each night."),
    ]


def test_a_heading_over_only_a_button_is_text_and_the_label_is_listed():
    site = site_of(
        "<h2>Trade</h2><p>We bake.</p><h5>We deliver to cafés</h5><div><a class=btn href=/a>Ask us</a></div>"
    )
    assert "We deliver to cafés" in site.items[-1].content
    assert [(entry.what, entry.why) for entry in site.skipped] == [("Ask us", "the label of a link or a button")]


def test_reviews_with_plain_signatures_are_an_item_each():
    review = "<div class='testimonial'><p>{}</p><div>{}<br>Writer</div></div>"
    praise = "It is the best bread that I have had in all my years in this town, and I have tried them all."
    names = ["Ana Diaz", "Bo Lee", "Cy Young", "Di Ross"]
    rows = ("".join(review.format(praise, name) for name in pair) for pair in (names[:2], names[2:]))
    html = "<h2>What people say</h2>" + "".join(f"<div class='row'>{row}</div>" for row in rows)
    assert [item.text for item in site_of(html).items] == [f"{praise}\n{name}\nWriter" for name in names]


def test_a_caption_outlives_the_alt_text_that_repeats_it():
    figure = "<figure><img alt='{0}'><figcaption>{0}</figcaption></figure>"
    assert cut("<h3>Views</h3>" + figure.format("The harbour") + figure.format("The mill")) == [
        ("Views", "The harbour\nThe mill")
    ]


def test_a_short_class_does_not_swallow_its_methods():
    method = "<dl class='py method'><dt id='Oven.heat'>heat(degrees)</dt><dd><p>Warm it up.</p></dd></dl>"
    html = f"<h1>API</h1><dl class='py class'><dt id='Oven'>class Oven</dt><dd><p>Bakes bread.</p>{method}</dd></dl>"
    assert cut(html) == [("class Oven", "Bakes bread."), ("heat(degrees)", "Warm it up.")]


def test_the_cross_that_closes_a_drawer_excludes_nothing():
    summary = "<summary><span><svg class='icon icon-close'></svg></span></summary>"
    html = f"<details>{summary}<ul><li>Twitter</li><li>Facebook</li></ul></details><ul><li>✓ Rye</li></ul>"
    assert "Twitter\nFacebook" in texts(html)


def test_a_heading_over_a_button_that_leads_off_the_site_stays_its_title():
    html = "<h2>Trade</h2><p>We bake.</p><h3>Wholesale</h3><div><a class=btn href='mailto:a@b.example'>Ask us</a></div>"
    assert cut(html)[-1] == ("Wholesale", "Ask us")
