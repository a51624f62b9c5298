"""A chapter's pictures and what is known of them, in one archive, since a cache entry is one file."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from metric_lectures.model.figure import Box, Sight

T = TypeVar("T")

_INDEX = "index.json"


@dataclass(frozen=True)
class Entry:
    """One key frame. Its files are named by its place in the chapter."""

    box: Box
    frame: Box
    sight: Sight


def pack(folder: Path, index: object) -> Path:
    files = sorted(folder.iterdir())
    with ZipFile(album := folder / "album.zip", "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_INDEX, msgspec.json.encode(index))
        for file in files:
            archive.write(file, file.name)
            file.unlink()
    return album


def unpack(album: Path, folder: Path, kind: type[T]) -> T:
    """Put the files in the folder, and return the index."""
    shutil.unpack_archive(album, folder, "zip")
    return msgspec.json.decode((folder / _INDEX).read_bytes(), type=kind)
