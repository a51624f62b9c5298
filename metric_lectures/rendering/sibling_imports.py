"""Lets a chapter import the files and subfolders beside it, as it can under `manim render`."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """The folder's modules are forgotten afterwards, since another lecture may use the same names."""
    known, siblings = set(sys.modules), _Siblings(folder)
    sys.path.insert(0, str(folder))
    sys.meta_path.insert(sys.meta_path.index(PathFinder), siblings)
    try:
        yield
    finally:
        for name in [name for name in set(sys.modules) - known if siblings.loaded(name)]:
            del sys.modules[name]
        sys.meta_path.remove(siblings)
        sys.path.remove(str(folder))


@dataclass(frozen=True)
class _Siblings:
    """Imports modules without writing bytecode, whose cache can miss a quick edit.

    With `sys.dont_write_bytecode`, a library that a chapter is first to import would be compiled every time.
    """

    folder: Path

    def include(self, name: str, source: str | None) -> bool:
        top = self.folder / name.partition(".")[0]
        return bool(source and (Path(source) == top.with_suffix(".py") or Path(source).is_relative_to(top)))

    def loaded(self, name: str) -> bool:
        """Whether an imported module came from the folder. A subfolder with no `__init__.py` has no file."""
        spec = getattr(sys.modules[name], "__spec__", None)
        sources = [spec.origin, *(spec.submodule_search_locations or ())] if spec else []
        return any(self.include(name, source) for source in sources)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if not (spec and isinstance(spec.loader, SourceFileLoader) and self.include(name, spec.origin)):
            return None
        spec.loader = _WithoutBytecode(name, spec.loader.path)
        return spec


class _WithoutBytecode(SourceFileLoader):
    def set_data(self, *arguments: object, **options: object) -> None:
        pass
