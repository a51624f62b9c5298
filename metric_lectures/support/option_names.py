"""The name of an option in a message, in the terms of whoever gave the options."""

from contextvars import ContextVar


def option_name(name: str, value: str | None = None) -> str:
    """A flag on the command line, and a keyword within one of the Python functions."""
    from metrics_core import option_names  # The core brings numpy, which `--help` does without.

    return option_names.option_name(name, value)


def naming_style() -> ContextVar[bool]:
    """True while messages name keywords. A worker takes this over from its parent."""
    from metrics_core import option_names

    return option_names.names_keywords
