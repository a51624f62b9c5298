"""The `metric-lectures` program. A command is a module `<name>_command.py` here that exposes `command`."""

import importlib
import io
import pkgutil
import sys
from typing import Any

import click

from metric_lectures.cli.messages import warn
from metric_lectures.model.layers import reporting_fallbacks_to
from metric_lectures.support.errors import LectureError, describe_os_error

_SUFFIX = "_command"


class _Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name.removesuffix(_SUFFIX) for name in modules if name.endswith(_SUFFIX))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f"{__name__}.{cmd_name}{_SUFFIX}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with reporting_fallbacks_to(warn):
                return super().invoke(ctx)
        except LectureError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # Click ends quietly when the reader of a pipe has seen enough.
        except OSError as error:
            command = self.get_command(ctx, ctx.invoked_subcommand or "") or self
            options = [param.opts[0] for param in command.params if param.name in ("out", "cache_dir")]
            raise click.ClickException(describe_os_error(error, options)) from error
        except MemoryError as error:
            raise click.ClickException("Out of memory. Close other programs, or use less data.") from error
        except KeyboardInterrupt:
            click.echo("\nStopped. Earlier outputs are unchanged, and finished chapters are kept.", err=True)
            ctx.exit(130)


@click.group(cls=_Program, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="metric-lectures")
def main() -> None:
    """Narrated, animated lectures on classifier evaluation."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected on Windows, it would have a code page that lacks Hangul or θ.
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
