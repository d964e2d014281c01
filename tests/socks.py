"""A SOCKS5 proxy on loopback. Whatever host it is asked for, it connects to the one server that it was given."""

import select
import socket
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

ADDRESS_IS_NAME = 3


@dataclass
class Proxy:
    url: str = ""
    hosts: list = field(default_factory=list)


def _relay(one, other):
    while True:
        for ready in select.select([one, other], [], [])[0]:
            if not (data := ready.recv(65536)):
                return
            (other if ready is one else one).sendall(data)


@contextmanager
def socks_proxy(server_url=None):
    """With no server, it hangs up on each client."""
    proxy = Proxy()

    class Handler(BaseRequestHandler):
        def handle(self):
            def read(size):
                return self.request.recv(size, socket.MSG_WAITALL)

            read(read(2)[1])
            if server_url is None:
                return
            self.request.sendall(b"\x05\x00")
            is_name = read(4)[3] == ADDRESS_IS_NAME
            proxy.hosts.append(read(read(1)[0]).decode() if is_name else socket.inet_ntoa(read(4)))
            read(2)
            with socket.create_connection(("127.0.0.1", urlsplit(server_url).port)) as upstream:
                self.request.sendall(b"\x05\x00\x00\x01" + bytes(6))
                _relay(self.request, upstream)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        proxy.url = f"socks5://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield proxy
        finally:
            server.shutdown()
