from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest

from showround.config.model import ModelSettings
from showround.guide.actions import Highlight, Navigate
from showround.guide.turn import Finished, Text, Turn
from showround.server.core import LanguageModels
from tests.scripted_model import MODEL, scripted_model
from tests.sites import guide_of

# A Wednesday.
NOW = datetime(2026, 3, 4, 10, 15, tzinfo=UTC)

MENU = '<nav><a href="index.html">Home</a> <a href="menu.html">Menu</a> <a href="visit.html">Visit</a></nav>'
CAFE = {
    "/index.html": f"""<title>Tide Cafe</title>{MENU}<h1>Tide Cafe</h1>
        <p data-showround-item="story">Ada Okafor founded the cafe in 1987, and roasts beans beside the harbour.</p>
        <p data-showround-item="photos">See <a href="https://photos.example/tide">our photos</a> of the terrace.</p>""",
    "/menu.html": f"""<title>Menu</title>{MENU}<h1>Menu</h1><h2 id="drinks">Drinks</h2>
        <div data-showround-item="latte"><h3>Latte</h3><p>$4.50</p></div>
        <div data-showround-item="mocha"><h3>Mocha</h3><p>$5.25</p></div>
        <div data-showround-item="tea"><h3>Mint tea</h3><p>$3</p></div>
        <h2>Cakes</h2>
        <div data-showround-item="brownie"><h3>Brownie</h3><p>$3.75</p><p>Contains walnuts and eggs.</p></div>
        <div data-showround-item="flapjack"><h3>Flapjack</h3><p>$2.80</p><p>Made without gluten.</p></div>""",
    "/visit.html": f"""<title>Visit</title>{MENU}<h1>Visit</h1>
        <div data-showround-item="hours"><h2>Opening hours</h2><p>Monday to Friday 7:00 AM to 8:00 PM</p>
        <p>Saturday 9:00 AM to 5:00 PM</p><p>Sunday Closed</p></div>
        <div data-showround-item="parking"><h2>Parking</h2><p>Free parking is behind the bakery.</p></div>
        <div data-showround-item="address"><h2>Find us</h2><p>16 Orchard Street</p><p>(317) 555-0168</p>
        <p>hello@tide.example</p></div>""",
}


@dataclass
class Heard:
    """One turn's events, and the requests that it made."""

    events: list
    requests: list

    @property
    def pieces(self):
        return [event.delta for event in self.events if isinstance(event, Text)]

    @property
    def text(self):
        return "".join(self.pieces)

    @property
    def actions(self):
        return [event for event in self.events if not isinstance(event, Text | Finished)]

    @property
    def end(self):
        return self.events[-1]

    @property
    def shown(self):
        return [item.id for action in self.actions if isinstance(action, Highlight) for item in action.items]

    @property
    def page(self):
        return next((action.page.path for action in self.actions if isinstance(action, Navigate)), None)

    @property
    def messages(self):
        return self.requests[-1]["messages"]


@pytest.fixture(scope="package")
def cafe():
    return guide_of(CAFE)


@pytest.fixture(scope="package")
def shop():
    """About 6,000 tokens."""
    filler = "It is made by hand in our workshop from seasoned timber and finished with oil. " * 4
    names = [f"{first}{last}wood" for first in "bcdfghjk" for last in "aeiouyrl"]
    cards = "".join(f'<div data-showround-item="{name}"><h2>{name}</h2><p>{name}: {filler}</p></div>' for name in names)
    return guide_of(f"<title>Shop</title><h1>Shop</h1>{cards}")


@pytest.fixture(scope="package")
def model():
    with scripted_model() as model:
        yield model


@pytest.fixture
def spare_model():
    with ExitStack() as stack:
        yield lambda *replies: stack.enter_context(scripted_model(*replies))


@pytest.fixture
def ask(cafe, model):
    """One turn on the cafe, with the model saying the replies in order."""

    async def ask(question, *replies, builtin=cafe, settings=None, context=None, budget=None, **turn):
        model.replies, model.requests = list(replies), []
        configured = ModelSettings(**{"name": MODEL, "base_url": model.url, **(settings or {})})
        models = await LanguageModels.open(configured, context=context, budget=budget)
        try:
            events = [
                event
                async for event in models.guide(builtin).stream(Turn(question, **{"now": NOW, "clock": "site", **turn}))
            ]
        finally:
            await models.close()
        return Heard(events, model.requests)

    return ask
