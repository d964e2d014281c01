import logging

import httpx2

from tests.servers import ask, serving, write_site


def search(server, **params):
    return httpx2.get(f"{server.url}/_showround/search", params=params)


def test_it_gives_items_and_logs_no_words(tmp_path, caplog):
    with serving(write_site(tmp_path)) as server, caplog.at_level(logging.DEBUG, "showround"):
        [item] = search(server, q="park", page="/nowhere").json()["items"]
        assert search(server).json() == {"items": []}
        assert search(server, q="a" * 201).status_code == 413
    assert (item["page"], item["title"], item["id"]) == ("/visit.html", "Parking", "visit:parking")
    assert not [each for each in caplog.records if each.name.startswith("showround") and "park" in each.getMessage()]


def test_searches_have_a_rate_limit_of_their_own(tmp_path):
    with serving(write_site(tmp_path), '[limits]\nsearch_rate = "2/hour"\nchat_rate = "1/hour"', limits=True) as server:
        assert [search(server, q="dog").status_code for _ in range(3)] == [200, 200, 429]
        assert "bakery" in ask(server.url, "where is the parking?").text
