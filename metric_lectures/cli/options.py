"""Click options from the table of options, and from those an edition.

@click.command()
@lecture_options("chapter", "skip", "lang", "theme", "out")
def command(edition: Edition, settings: Settings) -> None: ...
"""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from metric_lectures.cli.messages import tell, warn
from metric_lectures.jobs.progress import ProgressBar
from metric_lectures.jobs.settings import Settings
from metric_lectures.options.kinds import Kind, Repeated, Switch
from metric_lectures.options.request import resolve
from metric_lectures.options.table import OPTIONS, offered

Command = Callable[..., Any]


class _Parsed(click.ParamType):
    name = "value"

    def __init__(self, kind: Kind) -> None:
        self._kind = kind

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._kind.parse(value, Path())
        except ValueError as error:
            self.fail(str(error), param, ctx)


def _click_option(name: str, help_text: str | None) -> Callable[[Command], Command]:
    kind, on, help_text = OPTIONS[name].kind, f"--{name.replace('_', '-')}", help_text or OPTIONS[name].help
    if isinstance(kind, Switch):
        return click.option(f"{on}/--no-{on[2:]}", help=help_text)
    item = kind.item if isinstance(kind, Repeated) else kind
    return click.option(
        on, type=_Parsed(item), multiple=item is not kind, metavar=kind.metavar, help=help_text
    )


def shared_options(
    names: tuple[str, ...], help_texts: Mapping[str, str] = {}
) -> Callable[[Command], Command]:
    """Give a command the named options, and pass those that were given as one argument, `typed`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(**arguments: Any) -> Any:
            source = click.get_current_context().get_parameter_source
            values = {name: arguments.pop(name) for name in names}
            typed = {name: values[name] for name in names if source(name) is not ParameterSource.DEFAULT}
            return command(typed=typed, **arguments)

        decorated: Command = gathered
        for name in reversed(names):
            decorated = _click_option(name, help_texts.get(name))(decorated)
        return decorated

    return decorate


def lecture_options(*choices: str | type, without: Sequence[str] = ()) -> Callable[[Command], Command]:
    """Give a command the LECTURE argument and these options or groups, and call it with an `edition`."""
    names = offered(*choices, without=without)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_edition(lecture: str | None, typed: dict[str, Any], **arguments: Any) -> Any:
            edition, settings = resolve(
                lecture, names, typed, Settings(warn=warn, progress=ProgressBar), tell
            )
            return command(edition=edition, settings=settings, **arguments)

        return click.argument("lecture", required=False)(shared_options(names)(with_edition))

    return decorate
