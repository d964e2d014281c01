"""The owner at the console, and the visitor's requests that fill it, without a browser."""

from contextlib import contextmanager
from urllib.parse import urljoin, urlsplit

import httpx2
from selectolax.lexbor import LexborHTMLParser

from showround.server.console import invitation
from tests.mailboxes import card
from tests.servers import PATIENCE_SECONDS

ADMIN = "/_showround/admin"


def sign_in_link(server):
    return invitation(server.runtime, urlsplit(server.url).port)


def post(url, route, **body):
    return httpx2.post(f"{url}/_showround/{route}", json=body, timeout=PATIENCE_SECONDS)


def send(url, **fields):
    return post(url, "contact", **card(**fields))


def health(url):
    return httpx2.get(f"{url}/_showround/health", timeout=PATIENCE_SECONDS).json()


class Screen:
    def __init__(self, client, response):
        self._client, self.response, self.status = client, response, response.status_code
        self.tree = LexborHTMLParser(response.text)

    @property
    def text(self):
        return " ".join(self.tree.body.text().split())

    def all(self, selector):
        return [" ".join(node.text().split()) for node in self.tree.css(selector)]

    @property
    def invitation(self):
        return self.all("#invitation")[0]

    def follow(self, label):
        link = next(node for node in self.tree.css("a") if label in node.text())
        return Screen(self._client, self._client.get(urljoin(str(self.response.url), link.attrs["href"])))

    def press(self, label, **typed):
        """Submits the first form that has this button, as a browser would."""
        form, button = next(
            (form, button) for form in self.tree.css("form") for button in form.css("button") if label in button.text()
        )
        fields = {}
        for node in [*form.css("textarea, input:not([type=radio], [type=checkbox]), input[checked]"), button]:
            if name := node.attrs.get("name"):
                fields.setdefault(name, []).append(
                    node.text() if node.tag == "textarea" else node.attrs.get("value") or ""
                )
        for select in form.css("select"):
            fields[select.attrs["name"]] = [each.attrs["value"] for each in select.css("[selected]")]
        action = button.attrs.get("formaction") or form.attrs["action"]
        return Screen(self._client, self._client.post(action, data=fields | typed))


class Owner:
    def __init__(self, client):
        self.client = client

    def open(self, path="", /, **query):
        return Screen(self.client, self.client.get(ADMIN + path, params=query))

    def visit(self, link):
        """A whole address, as in a mail."""
        return Screen(self.client, self.client.get(urlsplit(link)._replace(scheme="", netloc="").geturl()))


@contextmanager
def at_console(server, host="console.localhost", signed_in=True):
    headers = {"Host": f"{host}:{urlsplit(server.url).port}"}
    with httpx2.Client(base_url=server.url, headers=headers, follow_redirects=True, timeout=PATIENCE_SECONDS) as client:
        if signed_in:
            client.get(f"{ADMIN}/sign-in?{urlsplit(sign_in_link(server)).query}").raise_for_status()
        yield Owner(client)


@contextmanager
def as_client(server, operator, email):
    """Someone whom the operator has invited, and who has signed in."""
    with at_console(server, signed_in=False) as client:
        client.visit(operator.open("/people").press("Invite", email=email).invitation).press("Sign in")
        yield client
