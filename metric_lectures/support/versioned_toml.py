"""Reading the TOML files that users edit, each of which carries a format version."""

import tomllib
from pathlib import Path
from typing import Any

from metric_lectures.support.errors import LectureError


def read_versioned_toml(path: Path, newest: int) -> dict[str, Any]:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise LectureError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise LectureError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise LectureError(f"{path} is not valid TOML: {error}.") from error
    version = table.pop("version", None)
    if type(version) is not int or version < 1:
        raise LectureError(f"{path} must begin with the line: version = {newest}")
    if version > newest:
        raise LectureError(f"{path} has format version {version}. Upgrade metric-lectures to open it.")
    return table
