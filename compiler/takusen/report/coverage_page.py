"""Coverage as one HTML page that loads nothing else."""

from collections.abc import Sequence
from importlib.metadata import version

from takusen.report.coverage import Coverage, Shares
from takusen.report.pages import templates


def coverage_page(coverage: Coverage, files: Sequence[str]) -> str:
    environment = templates("takusen.report", "templates")
    environment.filters |= {
        "count": "{:,}".format,
        "percent": lambda share: "–" if share is None else f"{share:.1f}%",
    }
    # A year in which nothing was printed keeps its place on the axis, unless a stray date would stretch that.
    years = list(coverage.years)
    axis = range(years[0], years[-1] + 1) if years and years[-1] - years[0] < 60 else years
    return environment.get_template("coverage.html.jinja").render(
        coverage=coverage,
        years={year: coverage.years.get(year, Shares()) for year in axis},
        measures=["compiled", "executable", *["matching"] * bool(coverage.total.with_english)],
        source=", ".join(filter(None, files)),
        version=version("takusen"),
    )
