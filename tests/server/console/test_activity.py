from datetime import timedelta

from showround.store import usage
from tests.owners import at_console, send
from tests.scripted_model import MODEL, scripted_model
from tests.servers import ask, serving, write_site


def test_the_figures_count_conversations_and_the_share_of_questions_answered(server, owner):
    first = ask(server.url, "is there parking?")
    ask(server.url, "thanks", state=first.state)
    ask(server.url, "is there parking?")
    ask(server.url, "is there a gym?")
    send(server.url)
    screen = owner.open("/activity")
    assert screen.all(".chart h2") == ["Messages", "Answers", "Conversations", "Share answered"]
    assert screen.all(".figure") == ["1", "2", "3", "67%"]
    assert "token" not in screen.text.lower()
    assert screen.all("ol.list li") == ["Parking /visit.html 2"]


def test_each_day_of_the_period_has_its_bar(server, owner):
    today = server.runtime.settings.now().date()
    for ago, tokens in ((0, 400), (6, 100), (7, 9000)):
        server.runtime.stores.database.call(
            usage.add_counts, today - timedelta(days=ago), {("cached_tokens", ""): tokens}
        )
    screen = owner.open("/activity").follow("7 days")
    bars = screen.tree.css(".chart")[-1].css(".bar")
    assert [float(bar.attrs["height"]) for bar in bars] == [25, 0, 0, 0, 0, 0, 100]
    assert screen.all("td:last-child") == ["400", "0", "0", "0", "0", "0", "100"]


def test_a_spent_budget_is_announced_and_its_fallbacks_are_counted(tmp_path):
    with scripted_model() as model:
        config = f'[model]\nname = "{MODEL}"\nbase_url = "{model.url}"\n[limits]\ndaily_tokens = 10'
        with serving(write_site(tmp_path), config, limits=True) as server, at_console(server) as owner:
            assert "is spent" not in owner.open().text
            ask(server.url, "is there parking?")
            assert "budget of 10 tokens is spent" in owner.open().text
            assert owner.open("/activity").all(".figure")[4:] == ["1", "0", "0"]
