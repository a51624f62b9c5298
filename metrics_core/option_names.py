"""How a message names an option: as a flag of the command line, or as a Python keyword."""

from contextvars import ContextVar

# The Python functions set this while they run.
names_keywords: ContextVar[bool] = ContextVar("names_keywords", default=False)


def option_name(name: str, value: str | None = None) -> str:
    """An option as its caller writes it: --max-fpr or `max_fpr`, and --voice none or voice="none"."""
    if names_keywords.get():
        return f"`{name}`" if value is None else f'{name}="{value}"'
    flag = f"--{name.replace('_', '-')}"
    if value is None:
        return flag
    needs_quotes = not all(char.isalnum() or char in "_.=-" for char in value)
    return f'{flag} "{value}"' if needs_quotes else f"{flag} {value}"
