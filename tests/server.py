"""Real HTTP servers on loopback: a chat API with scripted replies, and a file server."""

import json
import math
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Quiet(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def send(self, status, body, headers=()):
        self.send_response(status)
        for name, value in [("Content-Length", str(len(body))), *headers]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):  # as when a client gives up
            super().handle_error(request, address)


@contextmanager
def serving(handler):
    with Server(("127.0.0.1", 0), handler) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}/v1", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def chat_api(answer):
    """`answer(request)` gives a message's text, a whole choice, an HTTP status to fail with, or a
    function that answers on the handler itself."""

    class Handler(Quiet):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            request["key"] = self.headers["Authorization"].removeprefix("Bearer ")
            self.server.requests.append(request)
            choice, status = answer(request), 200
            if callable(choice):
                choice(self)
                return
            if isinstance(choice, int):
                status, body = choice, {"error": {"message": f"failed with key {request['key']}"}}
            elif isinstance(choice, dict):
                body = {"choices": [choice]}
            else:
                body = {"choices": [{"message": {"content": choice}, "finish_reason": "stop"}]}
            headers = [("Content-Type", "application/json"), ("Retry-After-Ms", "1")]
            self.send(status, json.dumps(body).encode(), headers)

    return serving(Handler)


def weighed(chances):
    """A choice of one token, with the log-probs of the likeliest."""
    top = [{"token": token, "logprob": math.log(chance)} for token, chance in chances.items()]
    return {
        "message": {"content": max(chances, key=chances.get)},
        "logprobs": {"content": [{"top_logprobs": top}]},
    }


def file_server(files):
    """`files` gives the bytes at each path under the server's URL."""

    class Handler(Quiet):
        def do_GET(self):
            self.server.requests.append(path := self.path.removeprefix("/v1/"))
            self.send(200 if path in files else 404, files.get(path, b""))

    return serving(Handler)
