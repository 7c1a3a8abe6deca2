"""The templates of the HTML pages."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from takusen.report.controls import printable_lines


def _shown(value: object) -> object:
    # Markup, a subclass of str, is what a macro has made of values that have been through here already.
    return printable_lines(value) if type(value) is str else value


def templates(package: str, folder: str) -> Environment:
    """An environment in which every value is text, whatever markup or controls it holds."""
    return Environment(
        loader=PackageLoader(package, folder),
        autoescape=True,
        finalize=_shown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
