"""Notes and warnings, which go to stderr and stay clear of a running progress bar."""

import sys


def warn(message: str) -> None:
    # Not click.echo, which would bypass the progress bar's stand-in for stderr.
    print(f"Warning: {message}", file=sys.stderr, flush=True)


def tell(note: str) -> None:
    print(note, file=sys.stderr, flush=True)
