"""`cache`: where the cache is, how large it is, and emptying it."""

from typing import Any

import click
from rich.filesize import decimal

from metric_lectures.cli.options import shared_options
from metric_lectures.jobs.cache import RenderCache
from metric_lectures.jobs.settings import default_cache
from metric_lectures.options.defaults import from_environment


@click.command("cache")
@click.option("--clear", is_flag=True, help="Remove all cached speech and chapters. Downloaded voices stay.")
@shared_options(("cache_dir",))
def command(clear: bool, typed: dict[str, Any]) -> None:
    """Show the cache's place and size, or clear it."""
    cache = RenderCache(typed.get("cache_dir") or from_environment("cache_dir") or default_cache())
    sizes = cache.sizes()
    total = decimal(sum(sizes.values()))
    if clear:
        cache.clear()
        click.echo(f"Removed {total} from {cache.folder}.")
        return
    click.echo(cache.folder)
    for kind, size in sizes.items():
        click.echo(f"  {kind:12}{decimal(size)}")
    click.echo(f"  {'Total':12}{total}")
