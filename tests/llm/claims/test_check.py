import pytest

from showround.guide.turn import Turn
from showround.llm.claims.check import ClaimCheck
from showround.llm.claims.evidence import Evidence
from showround.llm.sentences import SentenceReader
from tests.llm.conftest import NOW
from tests.sites import site_of


def faults(site, question, reply, persona=""):
    check = ClaimCheck(Evidence(site, site.items, persona), Turn(question, now=NOW))
    reader = SentenceReader()
    verdicts = [check.check(sentence) for sentence in (*reader.feed(reply), reader.close())]
    return [verdict.fault for verdict in verdicts if verdict.fault]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        *(("saturday?", f"We close at {time} on Saturday.") for time in ("5 pm", "5:00 PM", "17:00", "5 p.m.", "five")),
        ("samstag?", "Samstags von 9 bis 17 Uhr."),
        ("hours?", "- Weekdays: 7–8pm\n- Saturday: 9am–5pm\n- Sunday: closed"),
        ("sunday?", "We're closed on Sunday, but we open at 7 AM on Monday."),
        ("hours?", "We're open Monday to Saturday, and closed on Sunday."),
        ("hours?", "We are open every day but Sunday."),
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
        ("config?", "Add `[[tool.x]]` with `port = 8000`, then open localhost:8000."),
        ("config?", "Set `https://example.com/hook`, or `https://{host}/hook`."),
        ("config?", "Run:\n```\nserve --port 9000 --timeout 30\n```\n"),
        ("book for 4 at 7pm", "I can't book, but I've drafted your request for 4 at 7 pm. Nothing has been sent."),
    ],
)
def test_a_right_answer_passes(cafe, question, reply):
    assert faults(cafe.index.site, question, reply) == []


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
    assert faults(cafe.index.site, question, reply)


@pytest.mark.parametrize(
    ("html", "right", "wrong"),
    [
        ("<p>Each walk lasts 1½ hours.</p><p>A day costs £45.</p>", "A walk is 90 minutes.", "A walk is 45 minutes."),
        ("<p>Pork belly 30</p><h2>5. Terms of use</h2><p>Be kind.</p>", "Pork belly is $30.", "It costs $5."),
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
    site = site_of(f"<title>Shop</title><h1>Shop</h1>{html}")
    assert faults(site, "tell me", right) == []
    assert faults(site, "tell me", wrong)


def test_a_number_that_a_long_menu_happens_to_hold_proves_nothing():
    wines = "".join(f"<li>Pinot {letter}ay {price}</li>" for price, letter in enumerate("bcdfghjklmnpqrstvwxyz", 5))
    site = site_of(
        f"<h1>Menu</h1><p>We have a list for all, and it is sold per bottle.</p><h2>Bottle</h2><ul>{wines}</ul>"
    )
    assert faults(site, "wine?", "We have Pinot Hay for $10 per bottle.") == []
    assert faults(site, "corkage?", "We have a corkage fee of $10 per bottle.")
    assert faults(site, "children?", "We have a list for children of 12 years.")


def test_a_figure_in_the_owners_persona_is_the_sites(cafe):
    reply = "For weddings, call 0117 496 0000."
    assert faults(cafe.index.site, "weddings?", reply)
    assert faults(cafe.index.site, "weddings?", reply, persona="Send wedding parties to 0117 496 0000.") == []
