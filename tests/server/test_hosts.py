import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from showround.server.guards import FORWARDING_HEADERS, LocalOnly

client = TestClient(LocalOnly(PlainTextResponse("served")), base_url="http://localhost")


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "console.localhost:1", "127.0.0.1:8000", "[::1]:8000"])
def test_this_machines_names_are_served(host):
    assert client.get("/", headers={"host": host}).text == "served"


@pytest.mark.parametrize(
    "host", ["example.com", "localhost.example.com", "127.0.0.1.example.com", "notlocalhost", "a@localhost", "", "["]
)
def test_other_names_are_told_the_setting(host):
    response = client.get("/", headers={"host": host})
    assert response.status_code == 403
    assert "public_url" in response.json()["error"]


@pytest.mark.parametrize("header", FORWARDING_HEADERS)
def test_a_forwarded_request_is_refused(header):
    assert client.get("/", headers={header: "192.0.2.1"}).status_code == 403
