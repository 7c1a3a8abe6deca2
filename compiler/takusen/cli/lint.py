"""`takusen lint`: card files to findings."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
from msgspec import structs
from xopen import xopen

from takusen.cards import Card, pasted
from takusen.cards.card import Place
from takusen.cards.fields import Fields, make_card
from takusen.cards.names import JAPANESE, split_names
from takusen.cards.problems import attempt
from takusen.cli.inputs import CARD_PATH, CardInput, files_argument, input_options, or_standard_input
from takusen.cli.jobs import jobs_option
from takusen.cli.language import language_of_locale
from takusen.cli.lint_options import selectors
from takusen.cli.lint_settings import load_settings, settings_files
from takusen.cli.output import chosen_format, open_output, output_option
from takusen.cli.printing import as_json, as_text
from takusen.cli.terminal import Failure, clean_exit, say
from takusen.lint.checking import check_faces, refused
from takusen.lint.doubts import LISTINGS
from takusen.lint.finding import Finding, Language, Verdict
from takusen.lint.joining import EnglishIndex
from takusen.lint.pages import rule_page
from takusen.lint.rule import Rule
from takusen.lint.rules import RULES
from takusen.lint.settings import Settings, chosen_rules
from takusen.report.controls import printable
from takusen.report.findings import baseline as baselines
from takusen.report.findings.exchange import as_csv, as_github
from takusen.report.findings.page import as_html
from takusen.report.findings.reading import diff_lines, finding_lines, statistics, statistics_lines
from takusen.report.findings.sarif import sarif_log
from takusen.report.findings.summary import Summary
from takusen.workers import map_faces

_FORMATS = ("text", "json", "github", "sarif", "csv", "html", "xlsx")


class _Result(NamedTuple):
    verdict: Verdict
    examined: baselines.Examined


def _result(place: Place, verdict: Verdict, rules: Iterable[Rule]) -> _Result:
    card, index = place
    face, file = card.faces[index], card.origin.file
    has_english = face.oracle_text is not None or face.original_text is not None
    read = face.text is not None and not verdict.refusal
    ran = frozenset(rule.name for rule in rules if read and (has_english or not rule.needs_english))
    printing = card.set or "", card.collector_number or ""
    return _Result(verdict, baselines.Examined(face.name, *printing, None if file == "standard input" else file, ran))


def _check(names: tuple[str, ...], language: Language, with_doubts: bool, places: list[Place]) -> list[_Result]:
    rules = [RULES[name] for name in names]
    verdicts = check_faces(places, rules, language, with_doubts=with_doubts)
    return [_result(*both, rules) for both in zip(places, verdicts, strict=True)]


def _failed(place: Place, reason: str) -> _Result:
    return _result(place, refused(place, reason), ())


def _findings(results: Iterable[_Result], outcomes: Counter[str], seen: list[baselines.Examined]) -> Iterator[Finding]:
    for verdict, examined in results:
        outcomes[verdict.outcome] += 1
        seen.append(examined)
        if verdict.refusal:
            say(": ".join(filter(None, (examined.file, examined.name, verdict.refusal))))
            outcomes["refused"] += 1
        yield from (*verdict.findings, *verdict.doubts)


def _typed_in(text: str, english: str | None, name: str | None) -> Card:
    """The card given on the command line: rules text, or a whole card as a wiki shows it."""
    if any(click.format_filename(given) != given for given in (text, english or "", name or "")):
        raise Failure("--text, --english or --name has bytes that are not in the terminal's encoding")
    items = list(pasted.read(text)) if JAPANESE.search(text) else [attempt("", make_card, [Fields(text=text)])]
    if len(items) > 1 or not isinstance(card := items[0], Card):
        raise Failure(f"--text takes one card: {next((i for i in items if not isinstance(i, Card)), 'it has several')}")
    face = card.faces[0]
    english_name, printed_name = split_names(name) if name else (face.name, face.printed_name)
    face = structs.replace(face, name=english_name or printed_name, printed_name=printed_name, oracle_text=english)
    return structs.replace(card, faces=(face,))


def _report(findings: list[Finding], format_: str, summary: Summary, language: Language) -> bytes:
    match format_:
        case "json":
            return as_json(findings)
        case "github":
            return as_github(findings, printable)
        case "sarif":
            return as_json(sarif_log(findings))
        case "csv":
            return as_csv(findings, printable)
        case "html":
            return as_html(findings, summary, language)
        case "diff":
            return as_text(diff_lines(findings))
        case "statistics-json":
            return as_json(statistics(findings))
        case "statistics-text":
            return as_text(statistics_lines(findings))
        case _:
            return as_text(finding_lines(findings, language, printable))


def _view(output: Path | None, format_: str | None, *, diff: bool, counts: bool) -> str:
    if diff and (counts or format_ not in (None, "text")):
        raise click.UsageError("--diff is a format of its own; leave out --format and --statistics")
    if counts and format_ not in (None, "text", "json"):
        raise click.UsageError("--statistics comes as text or json")
    if counts:
        return f"statistics-{chosen_format(output, format_, ('text', 'json'))}"
    return chosen_format(output, None, ["diff"]) if diff else chosen_format(output, format_, (*_FORMATS, "diff"))


def _explain(context: click.Context, parameter: click.Parameter, name: str | None) -> None:
    if name:
        pages = map(rule_page, chosen_rules(Settings(), selectors(context, parameter, (name,))))
        click.echo("\n\n".join(pages).encode())
        context.exit()


@click.command()
@files_argument
@click.option("--oracle", type=CARD_PATH, metavar="FILE", help="Take the English from this file, by card name.")
@click.option("--text", metavar="JAPANESE", help="Check this text instead of a file.")
@click.option("--english", metavar="ENGLISH", help="The English of --text.")
@click.option("--name", metavar="NAME", help="The card's name in --text and --english, as 日本語名/English.")
@click.option("--select", multiple=True, callback=selectors, metavar="RULES", help="Run only these rules or groups.")
@click.option("--ignore", multiple=True, callback=selectors, metavar="RULES", help="Leave out these rules or groups.")
@click.option(
    "--explain", callback=_explain, is_eager=True, expose_value=False, metavar="RULE", help="Describe a rule."
)
@click.option("--format", "format_", type=click.Choice(_FORMATS), help="[default: by the extension of -o, or text]")
@click.option("--statistics", "counts", is_flag=True, help="Show only how many findings each rule has.")
@click.option("--unverified", is_flag=True, help="Also list what is neither clean nor faulty, with the cause.")
@click.option("--diff", is_flag=True, help="Show only the suggested wordings. No input is changed.")
@click.option("--lang", type=click.Choice(["en", "ja"]), help="The language of messages.  [default: the locale's]")
@click.option("--baseline", type=click.Path(dir_okay=False, path_type=Path), help="Leave out the findings listed here.")
@click.option("--update-baseline", is_flag=True, help="List this run's errors and warnings in the baseline file.")
@click.option("--config", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="The settings file.")
@click.option("--isolated", is_flag=True, help="Read no settings file.")
@output_option
@jobs_option
@input_options
@clean_exit()
def command(
    files: tuple[Path, ...],
    oracle: Path | None,
    text: str | None,
    english: str | None,
    name: str | None,
    select: list[str],
    ignore: list[str],
    format_: str | None,
    counts: bool,
    unverified: bool,
    diff: bool,
    lang: Language | None,
    baseline: Path | None,
    update_baseline: bool,
    config: Path | None,
    isolated: bool,
    output: Path | None,
    jobs: int | None,
    source: CardInput,
) -> None:
    """Check Japanese card text, alone and against its English.

    FILE is any file that `takusen convert` reads. The English comes from the same record, or from --oracle. RULES is a
    list such as late-target,mismatch; `--explain all` describes them. Settings are read from the nearest takusen.toml
    or pyproject.toml.

    The exit status is 0 with no error or warning, 1 with any or with a record that could not be read, and 2 for a
    wrong call or an unreadable file.
    """
    if (text is not None and files) or (text is None and (english is not None or name)):
        raise click.UsageError("give either files, or --text with its --english and --name")
    view = _view(output, format_, diff=diff, counts=counts)
    if view == "xlsx" and output is None and sys.stdout.isatty():
        raise click.UsageError("a workbook needs a file, as -o review.xlsx")
    configs = [] if isolated else settings_files(config)
    settings = load_settings(configs)
    language = lang or settings.lang or language_of_locale()
    oracle = oracle or (Path(settings.oracle) if settings.oracle and english is None else None)
    baseline = baseline or (Path(settings.baseline) if settings.baseline else None)
    if (update_baseline and not baseline) or str(baseline) == "-":
        raise click.UsageError("name the baseline's file with --baseline FILE")
    if baseline and output and baseline.resolve() == output.resolve():
        raise click.UsageError("the baseline and the output are the same file")
    known = _read_baseline(baseline, may_be_new=update_baseline)
    names = tuple(rule.name for rule in chosen_rules(settings, select, ignore))
    work = partial(_check, names, language, unverified or view in ("html", "xlsx"))
    index = EnglishIndex(source.read_english([oracle])) if oracle else None
    if index is not None and not index:
        raise Failure(f"{oracle}: there is no English rules text in it")

    inputs = [*(or_standard_input(files) if text is None else ()), *filter(None, [oracle]), *configs]
    outcomes, examined = Counter[str](), list[baselines.Examined]()
    reading = (
        source.read_with_progress(files, "Checking") if text is None else nullcontext([_typed_in(text, english, name)])
    )
    with open_output(output, [*inputs, *filter(None, [baseline])]) as stream:
        with reading as cards:
            joined = map(index.joined, cards) if index else cards
            reviewed = list(joined) if view == "xlsx" else []
            results = list(map_faces(work, _failed, reviewed or joined, jobs))
            found = list(_findings(results, outcomes, examined))
        if baseline and update_baseline:
            known = baselines.updated(known, found, examined, baseline.parent)
            with open_output(baseline, inputs) as file:
                file.write(baselines.encoded(known))
        findings = baselines.new(found, known)
        severities = Counter[str](finding.severity for finding in findings if finding.rule not in LISTINGS)
        summary = Summary(outcomes, severities, len(found) - len(findings))
        if view == "xlsx":
            from takusen.report.findings.review import as_workbook

            verdicts = [result.verdict for result in results]
            stream.write(as_workbook(reviewed, verdicts, findings, [RULES[n] for n in names], source.options, language))
        else:
            stream.write(_report(findings, view, summary, language))
    for line in summary.lines(language):
        say(line)
    source.say_skipped()
    if any(finding.fails for finding in findings) or source.malformed or outcomes["refused"]:
        sys.exit(1)


def _read_baseline(path: Path | None, *, may_be_new: bool) -> list[baselines.Entry]:
    """It is read even where it will be replaced, so that no other file and no newer baseline is written over."""
    if path is None or (may_be_new and not path.exists()):
        return []
    try:
        with xopen(path, "rb", threads=0) as file:
            return baselines.decoded(file.read())
    except FileNotFoundError:
        raise Failure(f"{path}: there is no such baseline; --update-baseline makes it") from None
    except (OSError, EOFError, ValueError) as error:
        raise Failure(f"{path}: {getattr(error, 'strerror', None) or error}") from None
