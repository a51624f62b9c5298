"""From an edition to a running preview."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread

from watchfiles import DefaultFilter, watch

from metric_lectures.jobs.scheduler import open_scheduler
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.branding import check_branding
from metric_lectures.preview.previewer import EditionSource, Previewer
from metric_lectures.preview.server import PreviewServer


def run_preview(
    source: EditionSource,
    load: Callable[[], EditionSource],
    settings: Settings,
    *,
    port: int,
    on_ready: Callable[[str], None],
) -> None:
    """Serve until Ctrl-C. `on_ready` is given the page's address. With port 0, any free port is taken."""
    edition = source.edition
    check_branding(edition, settings.warn)
    with open_scheduler(settings) as for_pictures, open_scheduler(settings) as for_videos:
        previewer = Previewer(source, load, for_pictures, for_videos)
        saves = watch(
            edition.lecture.folder,
            watch_filter=DefaultFilter(ignore_paths=[settings.cache_dir.resolve()]),
            step=15,  # Milliseconds of quiet that end a save.
            rust_timeout=100,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        with PreviewServer(previewer, port) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            Thread(target=previewer.keep_drawing, daemon=True).start()
            try:
                next(saves)  # Now the folder is watched, so no save can slip in behind the first drawing.
                previewer.saved(set())
                on_ready(server.address)
                for changes in saves:  # Also ten times a second, to look at the files in other folders.
                    if files := {Path(file) for _, file in changes} | previewer.changed_inputs():
                        previewer.saved(files)
            finally:
                previewer.close()
                server.shutdown()
