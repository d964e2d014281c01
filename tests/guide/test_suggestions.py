from showround.guide.suggestions import MAX_TRIALS, suggested_questions
from showround.guide.turn import Memory, Reply
from tests.sites import guide_of

CAFE = {
    "/index.html": """<h1>Tide Cafe</h1><p>We roast our own coffee beside the harbour.</p>
        <h2>Opening hours</h2><p>Monday to Saturday: 8am to 6pm</p>
        <h2>Are dogs welcome?</h2><p>Yes, dogs are welcome on the terrace.</p>
        <h2>Is there a ramp?</h2><p>There is a ramp at the side door.</p>
        <h2>Can I pay by card?</h2><p>You can pay by card or in cash.</p>"""
}


def test_the_questions_are_the_usual_ones_and_the_sites_own():
    guide = guide_of(CAFE)
    assert suggested_questions(guide.index.site, guide.reply, "en") == (
        "What are the opening hours?",
        "Are dogs welcome?",
        "Is there a ramp?",
    )


def test_headings_fill_in_but_neither_a_slogan_nor_the_hours_of_an_event():
    html = """<h1>Harbour Hack</h1><p>A weekend of building things together.</p>
        <h2>Ready to begin?</h2><p>Bring a laptop and a friend along.</p>
        <h2>Schedule</h2><p>Saturday: talks from 9am to 5pm</p>"""
    guide = guide_of({"/index.html": html})
    assert suggested_questions(guide.index.site, guide.reply, "en") == ("Tell me about “Schedule”",)


def test_a_question_that_is_answered_from_the_wrong_place_is_not_suggested():
    site = guide_of(CAFE).index.site
    dogs = next(item for item in site.items if "dogs" in item.text)
    always_dogs = Reply("Yes.", "answered", Memory(), sources=(dogs,))
    assert suggested_questions(site, lambda _turn: always_dogs, "en") == ("Are dogs welcome?",)


def test_a_guide_that_is_never_sure_is_not_asked_for_long():
    sections = "".join(f"<h2>Room {n}</h2><p>Room number {n} looks over the harbour.</p>" for n in range(40))
    asked = []

    def unsure(turn):
        asked.append(turn)
        return Reply("Perhaps.", "unsure", Memory())

    assert suggested_questions(guide_of({"/index.html": sections}).index.site, unsure, "en") == ()
    assert len(asked) == MAX_TRIALS


def test_the_questions_are_in_the_sites_language():
    html = """<html lang="de"><h1>Café Ebbe</h1><p>Wir rösten unseren Kaffee selbst, direkt am Hafen.</p>
        <h2>Öffnungszeiten</h2><p>Montag bis Samstag von 8:00 bis 18:00 Uhr</p>"""
    guide = guide_of({"/index.html": html})
    assert suggested_questions(guide.index.site, guide.reply, "de")[0] == "Wie sind die Öffnungszeiten?"
