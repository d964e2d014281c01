from functools import partial

import pytest

from showround.config import Settings
from showround.guide.turn import Turn
from showround.llm.grounding.check import GroundingCheck
from showround.llm.grounding.evidence import Evidence
from showround.llm.links import Links
from showround.llm.places import Places
from showround.llm.reply_filter import ReplyFilter
from showround.search.encoders import load_encoders
from tests.llm.conftest import CAFE, NOW
from tests.sites import guide_of


def faults(guide, question, reply, persona="", cited=()):
    site = guide.index.site
    check = partial(GroundingCheck, Evidence(site, site.items, persona), guide.understand(Turn(question, now=NOW)))
    reader = ReplyFilter(Links(Places(site), "/"), check, None, enforced=True)
    reader.check([*reader.split(reply), *reader.split_rest(cut_off=False)])
    reader.settle([site.item(each) for each in cited])
    return reader.withheld


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        *(("saturday?", f"We close at {time} on Saturday.") for time in ("5 pm", "5:00 PM", "17:00", "5 p.m.", "five")),
        ("samstag?", "Samstags von 9 bis 17 Uhr."),
        ("hours?", "- Weekdays: 7am–8pm\n- Saturday: 9am–5pm\n- Sunday: closed"),
        ("sunday?", "We're closed on Sunday, but we open at 7 AM on Monday."),
        ("hours?", "We're open Monday to Saturday, and closed on Sunday."),
        ("hours?", "We are open every day except Sunday."),
        ("open today?", "Today is Wednesday, March 4, 2026, and we're open until 8 PM."),
        ("open at 3pm on saturday?", "Yes, we're open at 3 pm on Saturday."),
        ("latte?", "A latte is $4.50, and a mocha is $5.25."),
        ("latte?", "Un latte coûte 4,50 $."),
        ("drinks?", "There are three drinks:\n1. Latte\n2. Mocha\n3. Mint tea"),
        ("drinks?", "Drinks range from $3 to $5.25."),
        ("latte or mocha?", "A latte is $4.50 and a mocha is $5.25, so the latte is 75 cents cheaper."),
        ("both?", "A latte is $4.50 and a brownie is $3.75. Together that is $8.25."),
        ("how old?", "It was founded in 1987, nearly 40 years ago."),
        ("is a latte $2?", "No, a latte is $4.50, not $2."),
        ("is a latte $2?", "A latte is $4.50, so $2 isn't right."),
        ("where?", "We're at 16 Orchard St. Call 317-555-0168, or write to hello@tide.example."),
        ("photos?", "They are at https://photos.example/tide."),
        ("two lattes?", "A latte is $4.50, so $9 for two."),
        ("3 mochas and a brownie?", "A mocha is $5.25 and a brownie is $3.75, so $19.50 in all."),
        ("saturday?", "We're open from 9 AM to 5 PM on Saturday, which is 8 hours."),
        ("what time is it?", "It is 10:15."),
        ("anything under $4?", "For under $4 there is mint tea."),
        ("open on sunday?", "We're closed on Sunday, but otherwise open until 8 PM."),
        ("do you deliver?", "The site doesn't say whether we deliver, by Uber or otherwise."),
        ("is there wifi?", "I can ask them about wifi for you."),
        ("my son Emil wants cake", "The brownie may suit Emil."),
        ("is there parking?", "Yes!"),
        ("config?", "Add `[[tool.x]]` with `port = 8000`, then open localhost:8000."),
        ("config?", "Set `https://example.com/hook`, or `https://{host}/hook`."),
        ("config?", "Run:\n```\nserve --port 9000 --timeout 30\n```\n"),
        ("book for 4 at 7pm", "I can't book, but I've drafted your request for 4 at 7 pm. Nothing has been sent."),
    ],
)
def test_a_right_answer_passes(cafe, question, reply):
    assert faults(cafe, question, reply) == []


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("saturday?", "We close at 8 PM on Saturday."),
        ("when do you close on saturday?", "We close at 8 PM."),
        ("saturday?", "On Saturday we open at 5 PM."),
        ("sunday?", "On Sunday we're open from 9 to 5 pm."),
        ("open sundays?", "Yes, we are open on Sundays."),
        ("hours?", "We're open every day."),
        ("today?", "We close at 5 PM today."),
        ("open at 7pm on saturday?", "Yes, we are."),
        ("latte?", "A latte is $4.00."),
        ("latte?", "A latte is $5.25."),
        ("how much is a latte?", "It's $5.25."),
        ("latte?", "A latte is €4.50."),
        ("latte?", "A latte is six dollars."),
        ("latte?", "A latte is `$6`."),
        ("soup?", "Our soup is $3.75."),
        ("both?", "A latte is $4.50 and a brownie is $3.75. Together that is $7.95."),
        ("is a latte $2?", "Yes, a latte is $2."),
        ("is a latte $2?", "That's right!"),
        ("my friend paid $2 for a latte", "As you said, a latte is $2."),
        ("two lattes?", "A latte is $4.50, so $9.50 for two."),
        ("do you deliver?", "Yes, we deliver."),
        ("do you deliver?", "Yes!"),
        ("who founded it?", "It was founded by Maria Rossi."),
        ("coffee?", "We have latte, mocha and Turkish coffee."),
        ("founded?", "It was founded in 1978."),
        ("how old?", "It was founded in 1987, 20 years ago."),
        ("parking?", "Parking is free for 2 hours."),
        ("discount?", "Students get 10% off."),
        ("event?", "We have a tasting on 12 April."),
        ("where?", "We're at 16 Baker Street."),
        ("phone?", "Call (317) 555-0199."),
        ("email?", "Write to info@tide.example."),
        ("order?", "Order at tide-orders.com."),
        ("order?", "Open `https://tide-orders.com/$you`."),
        ("tell them hi", "I've sent your message."),
        ("tell them hi", "Your message has been forwarded to Ada."),
        ("a table please", "Your table is booked."),
        ("ein Tisch bitte", "Ich habe einen Tisch für Sie reserviert."),
        ("予約して", "予約しました。"),
    ],
)
def test_a_wrong_answer_fails(cafe, question, reply):
    assert faults(cafe, question, reply)


@pytest.mark.parametrize(
    ("html", "right", "wrong"),
    [
        ("<p>Each walk lasts 1½ hours.</p><p>A day costs £45.</p>", "A walk is 90 minutes.", "A walk is 45 minutes."),
        ("<p>Pork belly 30</p><h2>5. Terms of use</h2><p>Be kind.</p>", "Pork belly is $30.", "Pork belly costs $5."),
        (
            "<p>Our guided river tour costs $45.</p>",
            "Our guided river tour costs $45.",
            "Our guided river tour costs $4.",
        ),
        ("<p>Cookie $2<br>Pastry $3</p>", "Cookies are $2 and pastries are $3.", "Cookies are $3."),
        (
            "<p>Mon - Fri 7am - 4pm</p><h2>Friday drinks</h2><p>From 3-7pm</p>",
            "Monday to Friday: 7:00-16:00.",
            "Monday to Friday: 8:00-16:00.",
        ),
        ("<p>Find us in Rochester, MN.</p>", "We are in Rochester, Minnesota.", "We are in Rochester, Vermont."),
        ("<p>Adults pay £8 (£5 per child).</p>", "Children pay £5.", "Children pay £7."),
        ("<p>Open Mon-Fri 9am-5pm, closed Sunday.</p>", "We open at 9 am on Friday.", "We open at 9 am on Sunday."),
        (
            "<p>Lunch 11am-2pm<br>Monday-Friday<br>Dinner 6pm-10pm<br>Saturday</p>",
            "On Saturday dinner starts at 6 pm.",
            "On Saturday we open at 11 am.",
        ),
        (
            "<p>Ada Lee<br>Tel: 07956 455 225<br>Bob Ray<br>Tel: 07941 411 281</p>",
            "Call Bob on 07941 411281.",
            "Call Ada on 07941 411281.",
        ),
    ],
)
def test_figures_are_read_as_sites_write_them(html, right, wrong):
    site = guide_of(f"<title>Shop</title><h1>Shop</h1>{html}")
    assert faults(site, "tell me", right) == []
    assert faults(site, "tell me", wrong)


def test_a_number_that_a_long_menu_happens_to_hold_proves_nothing():
    wines = "".join(f"<li>Pinot {letter}ay {price}</li>" for price, letter in enumerate("bcdfghjklmnpqrstvwxyz", 5))
    site = guide_of(
        f"<h1>Menu</h1><p>We have a list for all, and it is sold per bottle.</p><h2>Bottle</h2><ul>{wines}</ul>"
    )
    assert faults(site, "wine?", "We have Pinot Hay for $10 per bottle.") == []
    assert faults(site, "corkage?", "Corkage is $10.")
    assert faults(site, "children?", "We have a list for children of 12 years.")


def test_a_figure_in_the_owners_persona_is_the_sites(cafe):
    reply = "For weddings, call 0117 496 0000."
    assert faults(cafe, "weddings?", reply)
    assert faults(cafe, "weddings?", reply, persona="Send wedding parties to 0117 496 0000.") == []


MENUS = "".join(
    f'<h2>{meal}</h2><div data-showround-item="{meal.lower()}"><h3>Panang curry</h3><p>{price}</p></div>'
    for meal, price in (("Lunch", "$9.50"), ("Dinner", "$12.50"))
)
JOB = '<h1>Ada</h1><div data-showround-item="job"><h2>Engineer at Acme</h2><p>Nov 2021 – Present</p></div>'


@pytest.mark.parametrize(
    ("html", "cited", "right", "wrong"),
    [
        (MENUS, "dinner", "The curry is $12.50 at dinner.", "The curry is $9.50 at dinner."),
        (MENUS.replace("$12.50", "$16"), "dinner", "The curry is priced at 16.", "The curry is priced at 17."),
        (MENUS, "dinner", "It is $3 more at dinner.", "It is $4 more at dinner."),
        (JOB, "job", "That makes 4 years and 4 months.", "That makes 6 years and 4 months."),
        (JOB, "job", "She has been there for over 4 years.", "She has been there for over 5 years."),
    ],
)
def test_a_figure_rests_on_the_cited_item_and_its_headings(html, cited, right, wrong):
    site = guide_of(html)
    assert faults(site, "tell me", right, cited=[f"home:{cited}"]) == []
    assert faults(site, "tell me", wrong, cited=[f"home:{cited}"])


def test_what_the_site_only_denies_is_not_affirmed():
    site = guide_of("<h1>Diner</h1><p>Soda is $2. No free refills.</p>")
    assert faults(site, "refills?", "No, there are no free refills.") == []
    assert faults(site, "refills?", "Yes, soda comes with refills.")


@pytest.fixture(scope="module")
def cafe_with_vectors():
    return guide_of(CAFE, load_encoders(Settings().search, "en"))


@pytest.mark.parametrize(
    ("question", "reply", "passes"),
    [
        ("who started it?", "[[SHOW:home:story]] Ada Okafor is the founder of the cafe.", True),
        ("can I park?", "[[SHOW:visit:parking]] Yes, you can park for free behind the bakery.", True),
        ("can I park?", "[[SHOW:visit:parking]] Motorists enjoy complimentary parking behind the bakery.", True),
        ("my bike broke", "[[SHOW:visit:parking]] Oh dear, that sounds like rotten luck! Parking is free.", True),
        ("any tastings?", "[[SHOW:home:story]] Engaged couples get a complimentary tasting.", False),
        ("what should I wear?", "[[SHOW:home:story]] The dress code is casual.", False),
        ("what should I wear?", "The dress code is casual. [[SHOW:home:story]]", False),
        ("where is the roasting?", "[[SHOW:home:photos]] Beans are roasted beside the harbour.", True),
        ("where is the roasting?", "[[SHOW:home:photos]] Beans are roasted beside the harbour. [[SHOW:story]]", True),
    ],
)
def test_an_answer_without_figures_rests_on_the_words_of_its_items(cafe_with_vectors, question, reply, passes):
    assert (faults(cafe_with_vectors, question, reply) == []) is passes


CAREER = "<title>Ada</title><h1>Ada</h1>" + "".join(
    f'<div data-showround-item="{name.lower()}"><h2>{name}</h2><p>{text}</p></div>'
    for name, text in (
        ("Acme", "She built dashboards with Tableau, in a team of 4."),
        ("Globex", "She wrote payment services in Python. Flights cost $40."),
        ("Office", "Guests have wifi."),
    )
)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("dashboards?", "She used Tableau at Acme. [[SHOW:acme]]", "She used Tableau at Globex. [[SHOW:globex]]"),
        ("payments?", "She wrote payment services at Globex.", "She wrote payment services at Acme."),
        ("team size?", "[[SHOW:acme]] It was a team of 4.", "[[SHOW:acme]] It was a team of 6."),
        ("does she know go?", "The site doesn't mention Go.", "Yes, she writes Go."),
        ("is there wifi?", "Yes, there is wifi.", "No, there is no wifi."),
        ("is there a gym?", "No, there is no gym.", "Of course! There is a gym at no extra charge."),
        ("flights?", "A flight is $40, so $80 for both.", "A flight is $40, so $90 for both."),
        ("I need Python, Rust and Tableau", "She meets 2 of your 3 requirements.", "She meets 40 of them."),
    ],
)
def test_a_claim_keeps_to_its_subject(question, right, wrong):
    site = guide_of(CAREER)
    assert faults(site, question, right) == []
    assert faults(site, question, wrong)


@pytest.mark.anyio
async def test_the_item_that_an_answer_rests_on_is_shown_though_another_was_cited(ask, cafe_with_vectors):
    reply = "[[SHOW:home:photos]] Beans are roasted beside the harbour."
    assert (await ask("where is the roasting?", reply, builtin=cafe_with_vectors)).shown[0] == "home:story"
