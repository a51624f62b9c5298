"""Jinja, as every web page uses it. Whatever a template is given is escaped."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from metric_lectures.publish.page_style import theme_css


def page_templates(folder: Path) -> Environment:
    """The folder's templates. In them, `files(…)` is the text of some scripts or style sheets beside them."""

    def files(*names: str) -> str:
        return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)

    templates = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals |= {"theme_css": theme_css, "files": files}
    # With these, `tojson` also takes dataclasses.
    templates.policies["json.dumps_kwargs"] = {"default": vars, "separators": (",", ":"), "allow_nan": False}
    return templates
