"""The main scenes in Firefox. Playwright drives only a build of its own, so Selenium drives the system's."""

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.support.wait import WebDriverWait

from showround.guide.actions import Draft, Tour
from tests.browser.visitor import HIGHLIGHTED, IS_UNCOVERED, PATIENCE_SECONDS
from tests.servers import wait_until
from tests.services import program

FIND = """const all = document.querySelector("showround-guide")?.shadowRoot.querySelectorAll(arguments[0]) ?? [];
return [...all].findLast((each) => each.checkVisibility() && each.innerText.includes(arguments[1]))"""
SEES = f"""const element = document.querySelector("#" + arguments[0] + "{HIGHLIGHTED}, {HIGHLIGHTED} #" + arguments[0]);
return !!element && ({IS_UNCOVERED})(element)"""


class Driver(Firefox):
    def part(self, selector, text=""):
        """Waits for a visible part of the widget."""
        return wait_until(lambda: self.execute_script(FIND, selector, text), PATIENCE_SECONDS)

    def click(self, selector, text=""):
        """The widget may draw a part anew, as when its suggestions arrive."""
        waiting = WebDriverWait(self, PATIENCE_SECONDS, ignored_exceptions=[StaleElementReferenceException])
        waiting.until(lambda _: self.part(selector, text).click() is None)

    def press(self, *keys):
        ActionChains(self).send_keys(*keys).perform()

    def shows(self, element_id):
        return wait_until(lambda: self.execute_script(SEES, element_id), PATIENCE_SECONDS)


@pytest.fixture(scope="module")
def _firefox():
    options = FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    # Every name resolves to this machine, so the browser can reach nothing else.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    options.set_preference("network.proxy.type", 0)
    with Driver(options, FirefoxService(program("geckodriver", "/opt/showround-geckodriver/bin"))) as driver:
        yield driver


@pytest.fixture
def firefox(_firefox, stage):
    """In a new tab, which has a conversation of its own, with the guide opened by its shortcut."""
    _firefox.switch_to.new_window("tab")
    _firefox.set_window_size(1280, 800)
    _firefox.get(stage.host.url)
    _firefox.part(".launcher")
    ActionChains(_firefox).key_down(Keys.CONTROL).send_keys("k").key_up(Keys.CONTROL).perform()
    _firefox.part("textarea:focus")
    return _firefox


@pytest.mark.parametrize("width", [1280, 500])
def test_a_question_leads_to_another_page_and_escape_leads_back_to_the_box(firefox, width):
    firefox.set_window_size(width, 800)
    firefox.press("what time do you shut on saturday", Keys.ENTER)
    assert firefox.shows("hours")
    assert firefox.part(".reply", "Saturday: 9am to 5pm")
    assert firefox.part(".ring")
    firefox.part(".pills .done", "opened Visit")
    firefox.press(Keys.ESCAPE)
    assert firefox.part("textarea:focus")


def test_a_search_leads_to_its_place(firefox):
    firefox.press("parki")
    firefox.part("[role=option]", "Parking")
    firefox.press(Keys.ARROW_DOWN)
    firefox.part("[aria-selected=true]")
    firefox.press(Keys.ENTER)
    assert firefox.shows("parking")


def test_the_tour_crosses_pages(stage, firefox):
    stage.script("Follow me.", Tour((stage.item("Dogs are"), stage.item("Huila"))))
    firefox.click(".starters button", "Show me around")
    assert firefox.shows("dogs")
    firefox.click(".next")
    assert firefox.shows("beans")
    assert firefox.part(".next:focus")


def test_a_message_is_sent(stage, firefox):
    stage.script("Here is a draft.", Draft("A cake, please.", "Zoë", "zoe@example.com"))
    firefox.press("Order a cake", Keys.ENTER)
    firefox.click(".card .primary")
    assert firefox.part(".receipt", "A cake, please.")
