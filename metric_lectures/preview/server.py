"""The server of the preview and the recording page.

It listens on the loopback address, and serves no file from the lecture's folder or the recordings.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from threading import Thread
from urllib.parse import unquote

import msgspec

from metric_lectures.model.font import our_font_folder
from metric_lectures.preview.previewer import Previewer
from metric_lectures.preview.recorder import Recorder
from metric_lectures.publish.page_style import theme_css
from metric_lectures.rendering.failure import describe_failure
from metric_lectures.support.errors import LectureError, describe_os_error

_ASSETS = files(__package__) / "assets"
_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_POLICY = "; ".join(
    [
        "default-src 'self'",
        "img-src 'self' data:",
        "font-src 'self' data:",
        "media-src blob:",
        "frame-ancestors 'none'",
    ]
)
_HEARTBEAT = 15  # Seconds. Only by writing can we tell that a page was closed.
_MOST_TAKE_BYTES = 70_000_000  # Three minutes at 192 kHz.


@contextmanager
def serving(previewer: Previewer, port: int, recorder: Recorder | None = None) -> Iterator[str]:
    """Serve the preview, or with a recorder its page, and give the address. Port 0 means any free port."""
    with _Server(previewer, recorder, port) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        Thread(target=previewer.keep_drawing, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            previewer.close()
            server.shutdown()


class _Server(ThreadingHTTPServer):
    def __init__(self, previewer: Previewer, recorder: Recorder | None, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise LectureError(f"Cannot use port {port}: {error.strerror}. Choose another --port.") from error
        self.previewer, self.recorder = previewer, recorder
        self.assets = {asset.name: asset for asset in _ASSETS.iterdir()}
        self.assets[""] = self.assets["record.html" if recorder else "preview.html"]


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page was closed or reloaded.
            super().handle()

    def do_GET(self) -> None:
        previewer, recorder = self.server.previewer, self.server.recorder
        match self._route():
            case [name] if asset := self.server.assets.get(name):
                self._send(f"{_KINDS[asset.name.rpartition('.')[2]]}; charset=utf-8", asset.read_bytes())
            case ["theme.css"]:
                self._send("text/css; charset=utf-8", theme_css(previewer.theme).encode())
            case ["our-font"]:
                self._send("font/collection", next(our_font_folder().glob("*.ttc")).read_bytes())
            case ["pictures", name] if bitmap := previewer.feed.pictures.get(name):
                self._send("image/bmp", bitmap)
            case ["views"]:
                self._send("text/event-stream")
                for view in previewer.feed.views(_HEARTBEAT):
                    self.wfile.write(b"data: " + msgspec.json.encode(view) + b"\n\n")
            case ["progress"] if recorder:
                self._send("application/json", msgspec.json.encode(recorder.progress()))
            case _:
                self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        previewer, recorder = self.server.previewer, self.server.recorder
        match self._route():
            case ["show", chapter, lang]:
                previewer.show(chapter, lang)
                self._send("text/plain")
            case ["choose", index] if index.isdecimal():
                previewer.chosen = int(index)
                self._send("text/plain")
            case ["play", beat] if not recorder:
                self._answer("video/mp4", lambda: previewer.video(beat))
            case ["play", chapter, take] if recorder:
                self._answer("video/mp4", lambda: recorder.video(chapter, take))
            case ["save", chapter, take] if recorder:
                self._answer("text/plain", lambda: recorder.save(chapter, take, self._body()))
            case ["restore", chapter, take, number] if recorder and number.isdecimal():
                self._answer("text/plain", lambda: recorder.restore(chapter, take, int(number)))
            case _:
                self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for warnings."""

    def _route(self) -> list[str]:
        """The parts of the path. There are none if another site asks, openly or by DNS rebinding."""
        host = self.headers.get("Host", "")
        is_local = host.partition(":")[0] in ("127.0.0.1", "localhost")
        if not is_local or self.headers.get("Origin") not in (None, f"http://{host}"):
            return []
        return [unquote(part) for part in self.path.partition("?")[0].split("/")[1:]]

    def _body(self) -> bytes:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) > _MOST_TAKE_BYTES:
            raise LectureError(
                f"A take must state its size, which is at most {_MOST_TAKE_BYTES // 10**6} MB."
            )
        if len(body := self.rfile.read(int(length))) < int(length):
            raise LectureError("Only part of the take arrived, so it was not kept.")
        return body

    def _answer(self, kind: str, work: Callable[[], bytes | None]) -> None:
        """Send what the work returns, or why it failed, for the page to show."""
        try:
            body = work() or b""
        except Exception as error:
            mistake = (
                describe_os_error(error, []) if isinstance(error, OSError) else describe_failure(error, None)
            )
            body = mistake.encode(errors="replace")
            self._send("text/plain; charset=utf-8", body, HTTPStatus.UNPROCESSABLE_ENTITY)
        else:
            self._send(kind, body)

    def _send(self, kind: str, body: bytes = b"", status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Security-Policy", _POLICY)
        self.end_headers()
        self.wfile.write(body)
