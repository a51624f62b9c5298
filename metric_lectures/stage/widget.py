"""The base of all pictures. A widget is some state and a `draw`; every animation is a change of state."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy, deepcopy
from functools import wraps
from numbers import Real
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

import numpy as np
from manim import Animation, Mobject, VGroup, path_along_arc, smooth
from manim.mobject.mobject import _AnimationBuilder

from metric_lectures.stage.declarations import changeable, declared, manim_attributes, unknown_name
from metric_lectures.stage.drawing.parts import Nudge, Parts
from metric_lectures.stage.drawing.pen import Pen
from metric_lectures.stage.drawing.smoothing import Echoes
from metric_lectures.stage.drawing.theme import Layer
from metric_lectures.stage.footprint import Footprint, scaled
from metric_lectures.stage.layout import Region, frame
from metric_lectures.stage.motion import Change, ease
from metric_lectures.stage.part_motion import PartMotion
from metric_lectures.support.errors import LectureError
from metrics_core import Counts, Sweep

_MUTED = 0.3
_COMMON_STATE = ("data", "value", "region", "destination")

# Manim's methods that only move, resize or fade a mobject as a whole.
_PLACING = re.compile(
    r"shift|scale.*|move_to|next_to|to_edge|to_corner|align_to|center|(set|match)_(x|y|width|height)|set_opacity"
)

Data = TypeVar("Data")
Method = TypeVar("Method", bound=Callable[..., Any])


def once_per_draw(method: Method) -> Method:
    """Put this on a widget's method that `draw` calls often. Its answers are kept until that `draw` ends."""

    @wraps(method)
    def remembered(widget: Widget, *args: Any, **options: Any) -> Any:
        if widget._answers_in_draw is None or options:
            return method(widget, *args, **options)
        if (question := (method, args)) not in widget._answers_in_draw:
            widget._answers_in_draw[question] = method(widget, *args)
        return widget._answers_in_draw[question]

    return cast(Method, remembered)


class Widget(VGroup, Generic[Data]):
    """A picture that fills a region. Subclass it, declare its attributes with `state`, and write `draw`.

    `draw` runs again whenever anything changes, so it must only read the attributes. `data` is a `Sweep`,
    `Counts` or anything of your own, and `Widget[Sweep]` states its type. `value` is the last value that
    a `Driver` gave, or None. If you write an `__init__`, call `super().__init__` last, because it draws.

    A misspelt part is reported by `check`. To have it refused at once, give the class `optional_parts`,
    a tuple of the keys that it draws only at times.
    """

    data: Data
    optional_parts: ClassVar[tuple[str, ...]]
    _default_shape: ClassVar[tuple[float, float]] = (1, 1)  # Shares of the frame's free width and height.
    _answers_in_draw: dict[object, Any] | None = None  # Those of `once_per_draw`, while `draw` runs.

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name in declared(cls):
            if name in manim_attributes() or name in _COMMON_STATE or hasattr(Widget, name):
                raise LectureError(
                    f"{cls.__name__} cannot declare '{name}', which every widget has. Rename it."
                )

    def __init__(self, region: Region | None = None, data: Data | None = None, **state: Any) -> None:
        kind, names = type(self).__name__, declared(type(self))
        if not isinstance(region, Region | None):
            raise LectureError(f"{kind} was given a {type(region).__name__} where its region belongs.")
        for name, value in state.items():
            if name not in names:
                raise unknown_name(f"{kind} declares no state '{name}'.", name, names)
            setattr(self, name, value)
        for name in names:
            getattr(self, name)  # This makes each default now, and refuses a missing keyword.
        region = region or self._default_region()
        self._footprint = Footprint(region)
        self._drawn_at: tuple[Region, float] | None = None
        self._is_drawing = False
        super().__init__(self._footprint, name=vars(self).get("name"))
        self.data = cast(Data, data)
        self.value: float | None = None
        self.destination = region
        self.echoes = Echoes()
        self._parts = Parts(self)
        self._sketches: dict[str, Callable[[Pen], object]] = {}
        self.redraw()

    def draw(self, pen: Pen) -> None:
        """Draw everything, from the attributes, inside `self.region`."""

    @property
    @once_per_draw
    def region(self) -> Region:
        """The part of the frame that it fills. Inside `draw`, it has its size from before any `scale`."""
        region, scale = self._footprint.measure()
        return scaled(region, 1 / scale) if self._is_drawing else region

    @region.setter
    def region(self, region: Region) -> None:
        self._footprint.cover(region, self._footprint.measure()[1])
        self._drawn_at = None

    @property
    def destination(self) -> Region:
        """Where a `move` will end. Choose sizes by it, so that they do not flicker on the way."""
        return (
            self._destination if self._is_drawing else scaled(self._destination, self._footprint.measure()[1])
        )

    @destination.setter
    def destination(self, region: Region) -> None:
        self._destination = scaled(region, 1 / self._footprint.measure()[1])

    @property
    def counts(self) -> Counts | None:
        """The four counts at the threshold if `data` is a `Sweep`, and otherwise `data` itself."""
        if isinstance(self.data, Sweep):
            return None if self.value is None else self.data.at(self.value)
        return cast(Counts | None, self.data)

    def redraw(self) -> None:
        """Draw again, after you have set an attribute yourself."""
        region, scale = placement = self._footprint.measure()
        scaling = None if scale == 1 else Nudge(region.center * (1 - scale), scale)
        self._parts.begin(scaling, has_moved=placement != self._drawn_at)
        self._drawn_at, pen = placement, Pen(self._parts)
        with self._unscaled():
            self._prepare()
            self._answers_in_draw = {}
            try:
                self.draw(pen)
                for key, sketch in self._sketches.items():
                    sketch(pen.within(key))
            finally:
                self._answers_in_draw = None
        self._parts.end()
        self._footprint.is_alone = not any(part.has_points() for part in self._parts.mobjects.values())

    def follow(self, value: float | None, seconds: float = math.inf) -> Self:
        """Take a threshold or another value at once. A `Driver` calls this, `seconds` after its last call."""
        self.echoes.advance(seconds, is_gliding=value != self.value)
        self.value = value
        self.redraw()
        return self

    def load(self, data: Data, seconds: float = math.inf) -> Self:
        """Switch to other data at once."""
        self.data = data
        return self.follow(self.value, seconds)

    def place(self, region: Region) -> Self:
        """Fill another region at once."""
        self.destination = self.region = region
        self.redraw()
        return self

    def pin(self) -> Self:
        """Stay put on the screen while the camera moves."""
        self._parts.lift = Layer.PINNED
        self.redraw()
        return self

    def __getitem__(self, key: Any) -> Any:
        """The mobjects drawn under a key, to point at or to place something beside."""
        if not isinstance(key, str):
            return super().__getitem__(key)
        parts = [self._parts.mobjects[own] for own in self._drawn_under(key)]
        return parts[0] if len(parts) == 1 else VGroup(*parts)

    def keys(self, key: str) -> list[str]:
        """The keys one level under this one, such as `tp.name` under `tp`, in the order drawn."""
        return self._parts.children(key)

    def key_of(self, part: Mobject) -> str | None:
        """The key under which it drew that mobject, if it did."""
        return next((key for key, own in self._parts.mobjects.items() if own is part), None)

    def misspelt_keys(self) -> dict[str, str]:
        """Keys that were used but never drawn, each with a similar one that was. `check` reports them."""
        return self._misspelt(self._parts.named)

    def hide(self, *keys: str) -> Self:
        """Make parts invisible at once, so that they can be revealed later."""
        self._note(keys)
        self._parts.opacities.update(dict.fromkeys(keys, 0))
        self.redraw()
        return self

    def unhide(self, *keys: str) -> Self:
        """Make parts visible at once."""
        self._note(keys)
        self._parts.expose(keys)
        self._parts.opacities.update(dict.fromkeys(keys, 1))
        self.redraw()
        return self

    def enter(self, run_time: float = 0.7) -> Animation:
        """Add the widget to the scene, and fade it in."""
        return Change(
            self, lambda: self._motion.fading([""], 0, 1, rising=True), adds=True, run_time=run_time
        )

    def leave(self, run_time: float = 0.5) -> Animation:
        """Fade the widget out, and remove it from the scene."""
        return Change(
            self,
            lambda: self._motion.fading([""], None, 0),
            after=lambda: self.unhide(""),
            removes=True,
            run_time=run_time,
        )

    def reveal(self, *keys: str, run_time: float = 0.6) -> Animation:
        """Fade in hidden or muted parts, one after another."""
        self._note(keys)
        return Change(self, lambda: self._motion.fading(keys, None, 1, rising=True), run_time=run_time)

    def conceal(self, *keys: str, run_time: float = 0.5) -> Animation:
        """Fade parts out."""
        self._note(keys)
        return Change(self, lambda: self._motion.fading(keys, None, 0), run_time=run_time)

    def mute(self, *keys: str, run_time: float = 0.5) -> Animation:
        """Dim parts, or with no key the whole widget, which `reveal("")` undoes."""
        self._note(keys)
        return Change(self, lambda: self._motion.fading(keys or [""], None, _MUTED), run_time=run_time)

    def trace(self, *keys: str, run_time: float = 1.2) -> Animation:
        """Reveal lines by drawing them from start to end, one after another."""
        self._note(keys)
        return Change(self, lambda: self._motion.tracing(keys), run_time=run_time)

    def arrive(self, keys: str | Sequence[str], sources: Any, run_time: float = 1.4) -> Animation:
        """Reveal each part by flying it in from its source, which is a mobject or a region."""
        origins: Sequence[Any] = [sources] if isinstance(keys, str) else list(sources)
        keys = [keys] if isinstance(keys, str) else keys
        self._note(keys)

        def start() -> Callable[[float], None]:
            return self._motion.flying(keys, origins, self.__getitem__)

        return Change(self, start, after=lambda: self._motion.settle(keys), run_time=run_time)

    def sketch(self, key: str, drawing: Callable[[Pen], object], run_time: float = 0.6) -> Animation:
        """Add a drawing of your own, which is redrawn with the widget. It is hidden until this plays."""
        self._sketches[key] = drawing
        return self.hide(key).reveal(key, run_time=run_time)

    def move(self, region: Region, run_time: float = 1.2) -> Animation:
        """Travel to another region and fill it. Unlike Manim's `scale`, this keeps text at its size."""
        return self.to(region=region, destination=region, run_time=run_time)

    def to(
        self, run_time: float = 1.0, *, rate_func: Callable[[float], float] = ease, **state: Any
    ) -> Animation:
        """Animate attributes. Numbers, arrays and regions glide, and anything else switches at once."""
        owners = {path: self._owner_of(path) for path in state}

        def start() -> Callable[[float], None]:
            before, passed = {path: getattr(*owners[path]) for path in state if path != "destination"}, 0.0

            def step(alpha: float) -> None:
                nonlocal passed
                for path, goal in state.items():
                    setattr(*owners[path], _between(before.get(path), goal, rate_func(alpha)))
                seconds, passed = math.inf if alpha == 1 else (alpha - passed) * change.run_time, alpha
                if "region" in state:  # A glide may run alongside, and it keeps the time for the echoes.
                    self.redraw()
                else:
                    self.follow(self.value, seconds)

            return step

        change = Change(self, start, run_time=run_time)
        return change

    def set_opacity(self, opacity: float, family: bool = True) -> Self:
        # Manim's own would fill in every outline, and would last only until the next redraw.
        self._parts.opacities[""] = opacity
        self.redraw()
        return self

    @property
    def animate(self) -> Any:
        return _Animator(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Manim copies what it animates. The copy has its own parts, but shares data and callbacks."""
        twin = memo[id(self)] = type(self).__new__(type(self))
        own = ("submobjects", "_footprint", "_parts", "echoes")
        for name, value in vars(self).items():
            is_container = isinstance(value, np.ndarray | list | dict)
            vars(twin)[name] = (
                deepcopy(value, memo) if name in own else copy(value) if is_container else value
            )
        return twin

    def _default_region(self) -> Region:
        return frame().content.part(*self._default_shape)

    def _prepare(self) -> None:
        """Runs before each `draw`, to update whatever the widget carries from one moment to the next."""

    @contextmanager
    def _unscaled(self) -> Iterator[None]:
        was_drawing, self._is_drawing = self._is_drawing, True
        try:
            yield
        finally:
            self._is_drawing = was_drawing

    def _note(self, keys: Sequence[str]) -> None:
        """Keeps the keys for `check`, and refuses a misspelt one if the class has said what else it draws."""
        self._parts.named.update(keys)
        if "optional_parts" in vars(type(self)):
            for key, meant in self._misspelt(keys).items():
                raise LectureError(f"{type(self).__name__} has no part '{key}'. Did you mean '{meant}'?")

    def _misspelt(self, keys: Iterable[str]) -> dict[str, str]:
        optional = [key for kind in type(self).__mro__ for key in vars(kind).get("optional_parts", ())]
        return self._parts.misspelt(keys, [*optional, *self._sketches])

    def _owner_of(self, path: str) -> tuple[object, str]:
        """The object that holds an attribute such as `tilt` or `picture.evenness`, and its last name."""
        owner: object = self
        for name in path.split("."):
            if name not in (known := changeable(owner)):
                raise unknown_name(f"{type(self).__name__} has no attribute '{path}' to change.", name, known)
            holder, owner = owner, getattr(owner, name)
        return holder, name

    def _drawn_under(self, key: str) -> list[str]:
        if keys := list(self._parts.under(key)):
            return keys
        known = ", ".join(dict.fromkeys(own.split(".")[0] for own in self._parts.under("")))
        hint = "".join(f" Did you mean '{meant}'?" for meant in self._parts.misspelt([key]).values())
        raise LectureError(f"{type(self).__name__} has drawn nothing under '{key}'. It has: {known}.{hint}")

    @property
    def _motion(self) -> PartMotion:
        return PartMotion(self._parts, self.redraw)


def on_screen(method: Method) -> Method:
    """For a widget's method that lays out a region, so that its answer also holds after Manim's `scale`."""

    @wraps(method)
    def placed(widget: Widget, *args: Any, **options: Any) -> Region:
        if widget._is_drawing:
            return method(widget, *args, **options)
        region, scale = widget._footprint.measure()
        with widget._unscaled():
            return scaled(method(widget, *args, **options), scale, about=region)

    return cast(Method, placed)


class _Animator(_AnimationBuilder):
    """Manim morphs a mobject between two still copies. A widget that only moves is redrawn on the way."""

    def build(self) -> Animation:
        if not all(_PLACING.fullmatch(call.method.__name__) for call in self.methods):
            return super().build()
        widget, target = cast(Widget, self.mobject), cast(Widget, self.mobject.target)
        path = path_along_arc(self.anim_args.get("path_arc", 0))

        def start() -> Callable[[float], None]:
            first, opacity = widget._footprint.points.copy(), widget._parts.opacities.get("", 1)
            fades = target._parts.opacities.get("", 1) - opacity

            def step(alpha: float) -> None:
                widget._footprint.points = np.asarray(path(first, target._footprint.points, alpha))
                if fades:
                    widget._parts.opacities[""] = opacity + fades * alpha
                widget.redraw()

            return step

        change = Change(widget, start, adds=True, run_time=1)
        for name, value in {"rate_func": smooth, **self.anim_args}.items():
            setattr(change, name, value)
        return change


def _between(start: Any, end: Any, share: float) -> Any:
    if isinstance(start, Region):
        return start.toward(end, share)
    if share != 1 and all(
        isinstance(side, Real | np.ndarray) and type(side) is not bool for side in (start, end)
    ):
        return start * (1 - share) + end * share
    return end
