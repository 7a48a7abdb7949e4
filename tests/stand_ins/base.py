import json
import threading
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, unquote, urlsplit


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, raw = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = SimpleNamespace(
            method=self.command,
            path=unquote(url.path),
            query=dict(parse_qsl(url.query)),
            headers=self.headers,
            connection=self.connection,
            body=raw if self.headers.get_content_maintype() == "multipart" else json.loads(raw or "null"),
        )
        self.server.requests.append(request)
        if self.server.is_down or not (answer := self.server.respond(request)):
            return
        status, body, *headers = answer
        is_stream, is_page = isinstance(body, Iterator), isinstance(body, bytes)
        with suppress(ConnectionError):
            self.send_response(status)
            kind = "text/event-stream" if is_stream else "text/html" if is_page else "application/json"
            self.send_header("Content-Type", kind)
            for name, value in headers:
                self.send_header(name, value)
            self.end_headers()
            for piece in body if is_stream else [body if is_page else json.dumps(body).encode()]:
                self.wfile.write(piece)

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    """`respond` gives a status, a body and any headers as pairs, or None to drop the connection."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.requests, self.is_down = f"http://127.0.0.1:{self.server_port}", [], False
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()
