"""`cache`: where the cache is, how large it is, and emptying it."""

from pathlib import Path

import click
from rich.filesize import decimal

from metric_lectures.cli.options import option
from metric_lectures.jobs.cache import RenderCache


@click.command("cache")
@click.option("--clear", is_flag=True, help="Remove all cached speech and chapters. Downloaded voices stay.")
@option("cache_dir")
def command(clear: bool, cache_dir: Path) -> None:
    """Show the cache's place and size, or clear it."""
    cache = RenderCache(cache_dir)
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
