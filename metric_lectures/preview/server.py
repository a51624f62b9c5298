"""The page's server. It listens on the loopback address, and serves nothing from the lecture's folder."""

from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from urllib.parse import unquote

import msgspec

from metric_lectures.preview.previewer import Previewer
from metric_lectures.rendering.failure import describe_failure
from metric_lectures.support.errors import LectureError

_ASSETS = {
    "": ("page.html", "text/html"),
    "page.css": ("page.css", "text/css"),
    "page.js": ("page.js", "text/javascript"),
}
_POLICY = "default-src 'self'; img-src 'self' data:; media-src blob:; frame-ancestors 'none'"
_HEARTBEAT = 15  # Seconds. Only by writing can we tell that a page was closed.


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, previewer: Previewer, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise LectureError(f"Cannot use port {port}: {error.strerror}. Choose another --port.") from error
        self.previewer = previewer
        self.address = f"http://127.0.0.1:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page was closed or reloaded.
            super().handle()

    def do_GET(self) -> None:
        match self._route():
            case [name] if name in _ASSETS:
                file, kind = _ASSETS[name]
                self._send(f"{kind}; charset=utf-8", (files(__package__) / "assets" / file).read_bytes())
            case ["pictures", name] if bitmap := self.server.previewer.feed.pictures.get(name):
                self._send("image/bmp", bitmap)
            case ["views"]:
                self._send("text/event-stream")
                for view in self.server.previewer.feed.views(_HEARTBEAT):
                    self.wfile.write(b"data: " + msgspec.json.encode(view) + b"\n\n")
            case _:
                self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        match self._route():
            case ["show", chapter, lang]:
                self.server.previewer.show(chapter, lang)
                self._send("text/plain")
            case ["choose", index] if index.isdecimal():
                self.server.previewer.chosen = int(index)
                self._send("text/plain")
            case ["play", beat]:
                try:
                    video = self.server.previewer.video(beat)
                except Exception as error:
                    mistake = describe_failure(error, None).encode(errors="replace")
                    self._send("text/plain; charset=utf-8", mistake, HTTPStatus.UNPROCESSABLE_ENTITY)
                else:
                    self._send("video/mp4", video)
            case _:
                self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for warnings."""

    def _route(self) -> list[str]:
        """Nothing, if another site's page asks, whether openly or under a name that it points at us."""
        host = self.headers.get("Host", "")
        is_local = host.partition(":")[0] in ("127.0.0.1", "localhost")
        if not is_local or self.headers.get("Origin") not in (None, f"http://{host}"):
            return []
        return [unquote(part) for part in self.path.partition("?")[0].split("/")[1:]]

    def _send(self, kind: str, body: bytes = b"", status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Security-Policy", _POLICY)
        self.end_headers()
        self.wfile.write(body)
