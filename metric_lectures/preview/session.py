"""From an edition to a running preview."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Thread

from watchfiles import DefaultFilter, watch

from metric_lectures.jobs.scheduler import open_workshop
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.branding import check_signature
from metric_lectures.model.edition import Edition
from metric_lectures.model.quality import QUALITIES
from metric_lectures.preview.server import PreviewServer
from metric_lectures.preview.studio import Studio


def run_preview(edition: Edition, settings: Settings, *, port: int, on_ready: Callable[[str], None]) -> None:
    """Serve until Ctrl-C. `on_ready` is given the page's address. With port 0, any free port is taken."""
    check_signature(edition, settings.warn)
    with open_workshop(settings) as for_pictures, open_workshop(settings) as for_videos:
        studio = Studio(replace(edition, quality=QUALITIES["draft"]), for_pictures, for_videos)
        saves = watch(
            edition.lecture.folder,
            watch_filter=DefaultFilter(ignore_paths=[settings.cache_dir.resolve()]),
            step=15,  # Milliseconds of quiet that end a save.
            rust_timeout=100,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        with PreviewServer(studio, port) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            Thread(target=studio.keep_drawing, daemon=True).start()
            try:
                next(saves)  # Now the folder is watched, so no save can slip in behind the first drawing.
                studio.saved(set())
                on_ready(server.address)
                for changes in filter(None, saves):
                    studio.saved({Path(file) for _, file in changes})
            finally:
                studio.close()
                server.shutdown()
