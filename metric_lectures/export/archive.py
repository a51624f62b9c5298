"""A chapter's pictures and what is known of them, in one archive, since a cache entry is one file."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from metric_lectures.model.figure import Box, PictureContents

T = TypeVar("T")

_INDEX = "index.json"


@dataclass(frozen=True)
class KeyframeEntry:
    """What is known of one key frame: the `box` that its figure takes in the `frame`, and what it shows."""

    box: Box
    frame: Box
    contents: PictureContents


def pack(folder: Path, index: object) -> Path:
    """Move the folder's files into an archive in that folder, with the index as JSON."""
    files = sorted(folder.iterdir())
    with ZipFile(packed := folder / "archive.zip", "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_INDEX, msgspec.json.encode(index))
        for file in files:
            archive.write(file, file.name)
            file.unlink()
    return packed


def unpack(archive: Path, folder: Path, kind: type[T]) -> T:
    """Put the files in the folder, and return the index."""
    shutil.unpack_archive(archive, folder, "zip")
    return msgspec.json.decode((folder / _INDEX).read_bytes(), type=kind)
