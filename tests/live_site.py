"""A scripted website on loopback that records what it is asked."""

import hashlib
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type


@dataclass
class Reply:
    body: str | bytes = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Asked:
    path: str
    headers: dict
    body: bytes
    status: int = 0


def moved(target, status=301):
    return Reply(status=status, headers={"Location": target})


def page(title, text="", links=(), head=""):
    anchors = " ".join(f'<a href="{link}">{number}</a>' for number, link in enumerate(links))
    return f"<title>{title}</title>{head}<nav>{anchors}</nav><h1>{title}</h1><p>{text or f'All about {title}.'}</p>"


@dataclass
class LiveSite:
    pages: dict
    """From a path to a body, a `Reply`, a function of the request, or a list of those to give in turn."""
    url: str = ""
    asked: list = field(default_factory=list)

    @property
    def paths(self):
        return [request.path for request in self.asked]

    def answer(self, request):
        reply = self.pages.get(request.path, self.pages.get("*", Reply("Not found", 404)))
        if isinstance(reply, list):
            reply = reply.pop(0) if len(reply) > 1 else reply[0]
        reply = reply(request) if callable(reply) else reply
        reply = reply if isinstance(reply, Reply) else Reply(reply)
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        kind = guess_type(request.path.partition("?")[0])[0] or "text/html"
        headers = {"Content-Type": kind, "ETag": f'"{hashlib.sha256(body).hexdigest()[:12]}"', **reply.headers}
        if reply.status == 200 and request.headers.get("if-none-match") == headers["ETag"]:
            return 304, {"ETag": headers["ETag"]}, b""
        return reply.status, {"Content-Length": str(len(body)), **headers}, body


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """Clients under test hang up on purpose."""


@contextmanager
def live_site(pages):
    site = LiveSite(dict(pages))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            headers = {name.lower(): value for name, value in self.headers.items()}
            request = Asked(self.path, headers, self.rfile.read(int(headers.get("content-length", 0))))
            site.asked.append(request)
            request.status, headers, body = site.answer(request)
            self.send_response(request.status)
            for name, value in headers.items():
                for each in value if isinstance(value, list) else [value]:
                    self.send_header(name, each)
            self.end_headers()
            self.wfile.write(body)

        def do_POST(self):
            self.do_GET()

        def log_message(self, *_):
            pass

    with _Server(("127.0.0.1", 0), Handler) as server:
        site.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield site
        finally:
            server.shutdown()
