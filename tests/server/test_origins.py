import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from showround.config import Settings
from showround.server.guards import AllowedOrigins, Origins


def client(*allowed, production=True):
    settings = Settings(public_url="https://guide.example/sub", limits={"allowed_origins": allowed})
    origins = Origins.of(settings, "https://crawled.example/docs/", production=production)
    return TestClient(AllowedOrigins(PlainTextResponse("served"), origins), base_url="https://own.example")


def test_a_request_with_no_origin_is_served():
    assert client().post("/").text == "served"


@pytest.mark.parametrize("name", ["named", "guide", "crawled", "own"])
def test_the_owners_sites_may_read_the_answer(name):
    origin = f"https://{name}.example"
    response = client("https://named.example/").post("/", headers={"origin": origin})
    assert response.text == "served"
    assert response.headers["access-control-allow-origin"] == origin
    assert response.headers["access-control-expose-headers"] == "Retry-After"
    assert "access-control-allow-credentials" not in response.headers


@pytest.mark.parametrize("method", ["POST", "OPTIONS"])
@pytest.mark.parametrize(
    "origin",
    ["https://named.example.org", "http://named.example", "https://named.example:1", "null", "http://localhost"],
)
def test_any_other_is_refused_before_the_work(origin, method):
    headers = {"origin": origin, "access-control-request-method": "POST"}
    response = client("https://named.example").request(method, "/", headers=headers)
    assert response.status_code == 403
    assert "limits.allowed_origins" in response.json()["error"]
    assert "access-control-allow-origin" not in response.headers


def test_the_widgets_first_request_may_read_why_it_was_refused():
    response = client().get("/config", headers={"origin": "https://forgotten.example"})
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (403, "*")


def test_a_preflight_allows_json():
    headers = {
        "origin": "https://crawled.example",
        "access-control-request-method": "POST",
        "access-control-request-headers": "content-type",
    }
    assert client().options("/", headers=headers).headers["access-control-allow-headers"] == "content-type"


def test_development_allows_a_site_on_any_local_port():
    assert client(production=False).post("/", headers={"origin": "http://localhost:3000"}).text == "served"


def test_a_star_allows_any():
    assert client("*").post("/", headers={"origin": "https://any.example"}).text == "served"
