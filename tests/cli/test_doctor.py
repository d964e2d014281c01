import time

import httpx2
import pytest

from tests.live_site import live_site
from tests.mailboxes import Mailbox, card
from tests.scripted_model import MODEL, Refuse, scripted_model
from tests.servers import CAFE, serving, wait_until, write_site
from tests.services import free_port

TAG = '<script src="{}/_showround/widget.js" async></script>'


@pytest.fixture
def site(tmp_path):
    return write_site(tmp_path / "site")


@pytest.fixture
def home(site):
    """The address of the site's home page, published apart from the guide."""
    with live_site({"/": lambda _: (site / "index.html").read_text()}) as published:
        yield published.url


@pytest.fixture
def doctor(showround, site, tmp_path):
    """Gives each subject's line, having checked that the exit status agrees with them."""

    def run(config="", *arguments, of=site):
        (tmp_path / "showround.toml").write_text(config)
        ended = showround("doctor", of, "--data", tmp_path / "data", *arguments)
        lines = {line[6:18].strip(): f"{line[:6].strip()}: {line[18:]}" for line in ended.out.splitlines()}
        assert len(lines) == 8, ended.err
        assert ended.status == any(line.startswith("FAIL") for line in lines.values())
        return lines

    return run


def test_one_of_many_sites_is_checked_with_the_shared_settings(doctor, site, tmp_path):
    own = tmp_path / "sites/cafe/showround.toml"
    own.parent.mkdir(parents=True)
    own.write_text(f'[site]\nsource = "{site}"')
    (tmp_path / "sites/showround.toml").write_text('[limits]\nchat_rate = "7/hour"')
    assert "7/hour" in doctor("", "--config", own)["rates"]


def embed(site, markup):
    write_site(site, {"index.html": CAFE["index.html"] + markup})


def test_a_sound_installation_passes_and_no_mail_is_sent(doctor, site, home):
    with Mailbox().up() as mailbox, scripted_model("OK.") as model:
        limits = f'[limits]\nallowed_origins = ["{home}"]\ntrusted_proxies = ["127.0.0.1"]\n'
        config = f'show_site = false\n{limits}{mailbox.config}[model]\nname = "{MODEL}"\nbase_url = "{model.url}"\n'
        with serving(site, config, production=True) as server:
            embed(site, TAG.format(server.url))
            lines = doctor(config, "--production", "--server", f"{server.url}/")
    assert [subject for subject, line in lines.items() if not line.startswith("ok")] == ["search"]
    assert (len(model.requests), mailbox.envelopes) == (1, [])


def test_each_thing_that_is_down_is_named_in_one_run(doctor, monkeypatch):
    nowhere = f"127.0.0.1:{free_port()}"
    monkeypatch.setenv("SHOWROUND_REDIS_URL", f"redis://{nowhere}")
    monkeypatch.setenv("SHOWROUND_SEARCH__EMBEDDING_MODEL", ".")
    monkeypatch.setenv("MODEL_KEY", "sk-hunter2")
    with scripted_model(Refuse(401, "Wrong key: sk-hunter2")) as model:
        lines = doctor(
            f'public_url = "http://{nowhere}"\n[limits]\nallowed_origins = ["http://localhost:{free_port()}"]\n'
            f'{Mailbox().config}[model]\nname = "{MODEL}"\nbase_url = "{model.url}"\nkey_env = "MODEL_KEY"\n'
        )
    failed = [subject for subject, line in lines.items() if line.startswith("FAIL")]
    assert failed == ["server", "script tag", "search", "model", "messages", "rates"]
    assert "Wrong key: ***" in lines["model"]


def test_a_server_with_other_settings_or_older_pages_fails(doctor, site, home, tmp_path):
    with serving(write_site(tmp_path / "old", {"index.html": CAFE["index.html"]}), production=True) as server:
        lines = doctor(f'[limits]\nallowed_origins = ["{home}"]', "--server", server.url)
    assert lines["origins"].startswith(f"FAIL: The server refuses {home}")
    assert lines["index"].startswith("FAIL: The server has 1 page with 1 item, and the folder 2 pages with 3 items")


def test_messages_that_the_server_cannot_deliver_fail(doctor, site, monkeypatch):
    monkeypatch.setenv("SHOWROUND_WEBHOOK_URL", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("SHOWROUND_WEBHOOK_SECRET", "a secret of some length")
    monkeypatch.setattr("showround.server.stores.WATCH_SECONDS", 0.02)
    with serving(site, production=True) as server:
        httpx2.post(f"{server.url}/_showround/contact", json=card(), timeout=60).raise_for_status()
        wait_until(lambda: server.runtime.stores.health()["delivery"] == "failing")
        assert doctor("", "--server", server.url)["messages"].startswith("FAIL: The server has 1 undelivered")


def test_a_live_site_whose_refreshes_are_missed_fails(doctor, home, monkeypatch):
    long_ago = time.time() - 13 * 3600
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: long_ago)
        doctor(of=home)
    assert "refreshes are being missed" in doctor(of=home)["index"]
    assert doctor("[crawl]\nrefresh_minutes = 0", of=home)["index"].startswith("ok")


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (TAG.format("{guide}"), "ok: "),
        ("", "lacks it: add <script"),
        (f"<!-- {TAG.format('{guide}')} -->", "lacks it"),
        (TAG.format("http://127.0.0.1:8000"), "loads http://127.0.0.1:8000/_showround/widget.js: change that"),
        ('<script>load("{guide}/_showround/widget.js")</script>', "adds it by script"),
    ],
)
def test_the_script_tag_is_looked_for_on_the_published_site(doctor, site, home, markup, expected):
    guide = f"http://127.0.0.1:{free_port()}"
    embed(site, markup.format(guide=guide))
    assert expected in doctor(f'public_url = "{guide}"', of=home)["script tag"]


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ("", "note: Behind a proxy"),
        ('trusted_proxies = ["0.0.0.0/0"]', "FAIL: Any visitor can claim any address"),
        ('trusted_proxies = ["0.0.0.0/0"]\naddress_header = "Fly-Client-IP"', "ok: "),
    ],
)
def test_too_little_and_too_much_trust_in_proxies_are_both_named(doctor, limits, expected):
    assert doctor(f"[limits]\n{limits}", "--production")["rates"].startswith(expected)


def test_a_server_without_its_scheme_is_refused(refused, site):
    assert "whole address" in refused("doctor", site, "--server", "guide.test")


def test_what_a_server_would_start_without_is_a_failure(doctor, site, tmp_path):
    write_site(tmp_path, {"menu.json": "{oops"})
    assert doctor('[sources]\nfiles = ["menu.json"]')["index"].startswith("FAIL: ")
    with serving(site, f'[sources]\nfiles = ["{tmp_path / "menu.json"}"]') as server:
        assert doctor("", "--server", server.url)["index"].startswith('FAIL: The server reports "sources"')
    site.rename(tmp_path / "old")
    assert "There is no folder" in doctor()["index"]
