"""An OpenAI-compatible endpoint on loopback that says what a test tells it to.

    with scripted_model("We open at 9. [[SHOW:visit:hours]]") as model:
        ...  # --base-url model.url
        model.requests[0]["messages"]

Each request takes the next reply, and the last is repeated. A reply is text, a `Refuse`, a list of steps, or a
function from the request's body to one of those. A step is text, a chunk, a `Pause` or `BREAK`.
"""

import asyncio
import json
import re
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

MODEL = "scripted"
BREAK = object()
"""The connection is cut."""


@dataclass(frozen=True)
class Pause:
    seconds: float = 3600


@dataclass(frozen=True)
class Refuse:
    status: int = 500
    message: str = "Refused."
    headers: dict = field(default_factory=dict)


def chunk(finish_reason=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def tool_call(name, call_id="call_1", index=0, extra=None, **arguments):
    call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return chunk(tool_calls=[call | ({} if index is None else {"index": index}) | (extra or {})])


def usage(prompt_tokens, completion_tokens, **more):
    return {"choices": [], "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens, **more}}


class ScriptedModel:
    def __init__(self, replies, models):
        self.url = ""
        self.replies = list(replies) or ["Hello."]
        self.models = models
        self.requests = []
        """The body of each chat request."""
        self.headers = []
        """The headers of every request, by lower-case name."""
        self.abandoned = threading.Event()
        """A client hung up during a pause."""

    async def serve(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while await self._exchange(reader, writer):
                pass
        writer.close()

    async def _exchange(self, reader, writer):
        """Whether the connection may be used again."""
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
        self.headers.append(headers)
        if first.startswith("GET"):
            _respond(writer, 200, {"data": [{"id": name} for name in self.models]})
            return True
        body = json.loads(await reader.readexactly(int(headers["content-length"])))
        reply = self.replies[min(len(self.requests), len(self.replies) - 1)]
        self.requests.append(body)
        reply = reply(body) if callable(reply) else reply
        if isinstance(reply, Refuse):
            _respond(writer, reply.status, {"error": {"message": reply.message}}, reply.headers)
            return True
        return await self._stream(reader, writer, re.findall(r"\s*\S+|\s+", reply) if isinstance(reply, str) else reply)

    async def _stream(self, reader, writer, steps):
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n")
        finished = False
        for step in steps:
            if step is BREAK:
                return False
            if isinstance(step, Pause):
                with suppress(TimeoutError):
                    await asyncio.wait_for(reader.read(1), step.seconds)
                    self.abandoned.set()
                    return False
                continue
            event = chunk(content=step) if isinstance(step, str) else step
            finished = finished or any(choice.get("finish_reason") for choice in event.get("choices") or ())
            writer.write(_event(json.dumps(event)))
            await writer.drain()
        writer.write((b"" if finished else _event(json.dumps(chunk("stop")))) + _event("[DONE]") + b"0\r\n\r\n")
        return True


def _event(data):
    text = f"data: {data}\n\n".encode()
    return b"%x\r\n%s\r\n" % (len(text), text)


def _respond(writer, status, body, headers=None):
    text = json.dumps(body)
    fields = {"Content-Type": "application/json", "Content-Length": len(text), **(headers or {})}
    head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
    writer.write(f"HTTP/1.1 {status} Scripted\r\n{head}\r\n{text}".encode())


@contextmanager
def scripted_model(*replies, models=(MODEL,)):
    """Runs in a thread of its own, so it serves async tests, threads and other processes alike."""
    model = ScriptedModel(replies, models)
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    loop, stop = runner.get_loop(), asyncio.Event()
    server = None
    started = threading.Event()

    async def run():
        nonlocal server
        server = await asyncio.start_server(model.serve, "127.0.0.1", 0, backlog=1024)
        started.set()
        await stop.wait()
        server.close()

    def main():
        with runner:
            runner.run(run())

    thread = threading.Thread(target=main, daemon=True)
    thread.start()
    started.wait()
    model.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
    try:
        yield model
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
