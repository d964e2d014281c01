import re
import threading
from contextlib import nullcontext
from itertools import product
from types import SimpleNamespace

import anyio
import httpx2
import pytest
from sqlalchemy import select

from showround.config import Settings
from showround.config.hosted import load_site
from showround.errors import ShowroundError
from showround.search import workers
from showround.server.app import guide_routes
from showround.store import tables
from tests.mailboxes import card
from tests.owners import Screen, send
from tests.scripted_model import scripted_model, usage
from tests.servers import CAFE, ask, post_chat, run_input

PUBLIC = 'public_url = "https://guide.example"'
GUIDE = {"Host": "guide.example"}
SECRET = "zanzibar"
OPERATOR, TOKEN = "operator-token-0123456789", "client-token-0123456789"


def sign_in(url, name, token):
    """The cookie's name and value, or None."""
    response = httpx2.post(f"{url}/{name}/_showround/admin/sign-in", data={"token": token}, headers=GUIDE, timeout=60)
    return tuple(response.headers["set-cookie"].partition(";")[0].split("=", 1)) if response.is_redirect else None


def console(url, name, cookie):
    headers = {**GUIDE, "Cookie": "=".join(cookie)}
    return httpx2.Client(base_url=f"{url}/{name}/_showround", headers=headers, timeout=60)


def csrf_token(client):
    return Screen(client, client.get("/admin/taught")).tree.css_first("[name=csrf_token]").attrs["value"]


def rows(site):
    """Leases come and go with background work."""
    kept = [table for table in tables.metadata.sorted_tables if table is not tables.leases]
    return site.database.call(lambda connection: [connection.execute(select(table)).all() for table in kept])


@pytest.fixture
def pair(host, database_url, monkeypatch):
    """Two sites with the same token, as when one's folder is a copy of the other's. Only `ours` knows the secret."""
    monkeypatch.setenv("SHOWROUND_ADMIN_TOKEN", OPERATOR)
    monkeypatch.setenv("SHOWROUND_DATABASE_URL", database_url or "")
    for name, pages in (("ours", {**CAFE, "key.html": f"<h1>Key</h1><p>The word is {SECRET}.</p>"}), ("theirs", CAFE)):
        secrets = f"SHOWROUND_ADMIN_TOKEN={TOKEN}\nSHOWROUND_REFRESH_TOKEN=refresh-{name}"
        host.add(name, f'[limits]\nallowed_origins = ["https://{name}.example"]', pages, secrets)
    with host.running(f'{PUBLIC}\n[limits]\nother_rate = "1000/minute"') as url:
        run = run_input(f"Do you fly to {SECRET} on Mars?")
        post_chat(f"{url}/ours", run).raise_for_status()
        send(f"{url}/ours", message=SECRET).raise_for_status()
        cookies = {name: sign_in(url, name, TOKEN) for name in ("ours", "theirs")}
        with console(url, "ours", cookies["ours"]) as ours:
            blank = Screen(ours, ours.get("/admin/teach")).tree.css("input[type=hidden]")
            lesson = {node.attrs["name"]: node.attrs.get("value") or "" for node in blank}
            lesson |= {"questions": f"Do you sell {SECRET} tea?", "answer": SECRET}
            assert ours.post("/admin/teach/save", data=lesson).is_redirect
            for export in ("messages", "questions", "taught"):
                assert SECRET in ours.get(f"/admin/export/{export}.csv").text
        yield SimpleNamespace(url=url, run=run, cookies=cookies, ours=host.sites.get("ours"))


def walk(client, routes, pair, ids, form, headers=None):
    """Calls each route with each id, in every field that could take one. Signing out comes last."""
    body = {**card(), **pair.run, "messages": run_input("What is the word?")["messages"], "rating": "down"}
    for route in sorted(routes, key=lambda route: "sign-out" in route.path):
        is_console = route.path.startswith("/admin")
        for method, each in product(route.methods - {"HEAD"}, ids if is_console else ids[:1]):
            fields = dict.fromkeys(("id", "turn", "older", "replace", "conversation", "reference"), each) | form
            sent = {"params": fields} if method == "GET" else {"data": fields} if is_console else {"json": body}
            response = client.request(method, re.sub(r"{.*?}", each, route.path), headers=headers, **sent)
            assert (response.status_code < 500, SECRET in response.text) == (True, False), route.path
            yield route.path, response.status_code


def test_no_route_gives_or_changes_a_sites_data_for_anothers_session_ids_or_origin(pair):
    before, routes = rows(pair.ours), guide_routes(pair.ours._service.runtime)
    cells = {str(cell) for table in before for row in table for cell in row}
    ids = sorted(cell for cell in cells if re.fullmatch(r"[0-9a-f-]{8,64}|1", cell))
    of_console = [route for route in routes if route.path.startswith("/admin")]
    # Their cookie, both under its own name and under ours.
    copied = (pair.cookies["ours"][0], f"{pair.cookies['theirs'][1]}; {'='.join(pair.cookies['theirs'])}")

    with console(pair.url, "ours", copied) as ours, console(pair.url, "theirs", pair.cookies["theirs"]) as theirs:
        form = {"csrf_token": csrf_token(theirs)}
        with_their_session = list(walk(ours, of_console, pair, ids[:1], form))
        from_their_origin = list(walk(ours, routes, pair, ids[:1], form, {"Origin": "https://theirs.example"}))
        with_our_ids = list(walk(theirs, routes, pair, ids, form))
        refresh = ours.post("/refresh", headers={"Authorization": "Bearer refresh-theirs"})

    served = {path for path, status in with_their_session + from_their_origin if status not in (401, 403)}
    by_link = ("/sign-in", "/sign-out", "/confirm", "/unsubscribe")
    assert {path for path in served if not path.endswith((".js", ".css", ".svg", *by_link))} == set()
    assert {("/admin/export/messages.csv", 200), ("/chat", 200), ("/admin/messages/delete", 303)} <= set(with_our_ids)
    assert (refresh.status_code, rows(pair.ours)) == (401, before)


def test_the_operators_token_opens_every_console_and_a_clients_its_own(host, monkeypatch):
    monkeypatch.setenv("SHOWROUND_ADMIN_TOKEN", OPERATOR)
    origins = '[limits]\nallowed_origins = ["https://site.example"]'
    host.add("one", origins, secrets=f"SHOWROUND_ADMIN_TOKEN={TOKEN}")
    host.add("two", origins)
    with host.running(PUBLIC) as url:
        opened = [bool(sign_in(url, name, token)) for token in (OPERATOR, TOKEN) for name in ("one", "two")]
    assert opened == [True, True, True, False]


@pytest.mark.parametrize(("config", "name"), [(PUBLIC, "guide.example"), ("", "console.localhost"), ("", "localhost")])
def test_no_sites_pages_are_served(host, config, name):
    host.add("cafe", "show_site = true")
    paths = ("/", "/cafe", "/cafe/", "/cafe/visit.html", "/cafe/_showround/%2e%2e/visit.html", "/cafe/showround.env")
    with host.running(config) as url:
        assert {httpx2.get(url + path, headers={"Host": name}, timeout=60).status_code for path in paths} == {404}


def test_a_site_reads_only_the_secrets_that_its_own_file_names_and_has_its_own_budget(host, monkeypatch):
    monkeypatch.setenv("KEY", "the-operators")
    monkeypatch.setenv("SHOWROUND_MODEL_KEY", "the-operators-too")
    with scripted_model(["Dogs are welcome.", usage(10, 5)]) as model:
        for name, secrets in {"own": "KEY='its #own'", "lent": "KEY=${KEY}", "none": ""}.items():
            host.add(name, secrets=secrets)
        host.add("spent", "[limits]\ndaily_tokens = 0", secrets="KEY=unused")
        with host.running(f'[model]\nname = "scripted"\nbase_url = "{model.url}"\nkey_env = "KEY"') as url:
            for name in ("spent", "own", "lent"):
                ask(f"{url}/{name}", "Are dogs welcome?")
            assert post_chat(f"{url}/none", run_input("Hello")).status_code == 503
    assert [headers["authorization"] for headers in model.headers] == ["Bearer its #own", "Bearer the-operators"]


@pytest.mark.parametrize(
    ("config", "secrets", "source", "refusal"),
    [
        ("", "", "../other/site", "`site.source` reaches"),
        ("", "", "..", "`site.source` reaches"),
        ("", "", "link", "`site.source` reaches"),
        ("", "", "../../elsewhere/site", "`site.source` reaches"),
        ('[sources]\nfiles = ["../../data/other/index"]', "", "site", "`sources.files` reaches"),
        ('[sources]\nfiles = ["/"]', "", "site", "`sources.files` reaches"),
        ('[model]\ntemplate = "../showround.env"', "", "site", "`model.template` reaches"),
        ('[crawl]\nindex_dir = "../../index"', "", "site", "`crawl.index_dir`"),
        ('[store]\nurl = "postgresql:///guide"', "", "site", "names a database"),
        ("", "SHOWROUND_DATABASE_URL=postgresql:///guide", "site", "names a database"),
        ("", "A=1\nno value", "site", "line 2: write each secret"),
        ("", "", ".", None),
        ("", "", "../common", None),
        ('[sources]\nfiles = ["../../notes"]', "", "../../www", None),
    ],
)
def test_what_a_sites_config_may_name(host, tmp_path, config, secrets, source, refusal):
    host.add("other")
    host.add("../elsewhere")
    host.add("cafe", config, secrets=secrets, source=source)
    (host.folder / "linked").symlink_to(tmp_path / "elsewhere")
    (host.folder / "cafe/link").symlink_to(host.folder / "other/site")
    with pytest.raises(ShowroundError, match=refusal) if refusal else nullcontext():
        assert load_site(host.folder / "cafe", Settings(), host.data).source == str(host.folder / "cafe" / source)


def test_a_site_takes_the_hosts_defaults_but_not_its_origins_or_its_mail(host):
    host.add("cafe", '[limits]\nchat_rate = "1/day"')
    limits = {"daily_tokens": 7, "chat_rate": "9/day", "allowed_origins": ["*"], "trusted_proxies": ["::1"]}
    shared = {"public_url": "https://guide.example", "limits": limits, "contact": {"webhook": "https://hook.example"}}
    own = load_site(host.folder / "cafe", Settings.model_validate(shared), host.data).settings
    assert (own.limits.daily_tokens, own.limits.chat_rate, own.limits.allowed_origins) == (7, "1/day", ())
    assert (own.public_url, own.contact.webhook) == ("https://guide.example/cafe", None)


def test_a_visitor_who_uses_up_one_sites_rate_keeps_the_others(host):
    for name in ("one", "two"):
        host.add(name)
    with host.running('[limits]\nchat_rate = "1/day"') as url:
        statuses = [post_chat(f"{url}/{name}", run_input("Hello")).status_code for name in ("one", "one", "two")]
    assert statuses == [200, 429, 200]


@pytest.mark.anyio
async def test_a_crowd_at_one_site_is_not_ahead_of_anothers_visitor():
    order, gate = [], threading.Event()
    queues = {name: anyio.CapacityLimiter(workers.THREADS) for name in ("busy", "quiet")}

    async def rank(name):
        with workers.own_queue(queues[name]):
            await workers.run_in_worker(lambda: (order.append(name), gate.wait()))

    async with anyio.create_task_group() as group:
        for name in ["busy"] * 50 + ["quiet"]:
            group.start_soon(rank, name)
        await anyio.wait_all_tasks_blocked()
        with workers.own_queue(queues["quiet"]):
            waiting = workers.waiting()
        gate.set()
    assert (waiting, order.index("quiet") <= 2 * workers.THREADS) == (0, True)
