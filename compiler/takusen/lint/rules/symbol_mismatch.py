import re
from collections.abc import Iterator
from functools import partial

from takusen.abilities import Span
from takusen.lint.finding import Fix, Slip, Words
from takusen.lint.meaning import mistranslated
from takusen.lint.pair import Pair
from takusen.lint.passage import Hit, Side
from takusen.lint.rule import Example, rule
from takusen.lint.values import MISSPELT_SYMBOL, Value, unmatched

_RUN = re.compile(r"\{[TQtq]\}|(?:\{(?![TQtq]\})[^{}]{1,9}\})+")
_TIMES = re.compile(r"\d\d?(?=個)")
_TO_COLON = re.compile(r'[^.。「"\n]*[:：]')
_SYMBOL = re.compile(r"\{([^{}]+)\}")
# The planar die's and the pawprint's symbols have no one spelling in databases.
_COMPARED = re.compile(r"\d+|[WUBRGCSXYZTQE]|[2WUBRGCP]{2,3}")
_CHANGED = Words(
    "The Japanese has {japanese} where the English has {english}.",
    "英語版の {english} が、日本語版では {japanese} になっています。",
)
_MISSING = Words("The Japanese lacks {english}.", "英語版の {english} が日本語版にありません。")
_EXTRA = Words(
    "The Japanese has {japanese}, which the English has not.", "日本語版の {japanese} は英語版にありません。"
)


@rule(
    "error",
    kind="symbol",
    cr="107.4",
    consequence=Words(
        "A different cost is paid, or different mana is made.", "支払うコストや生み出すマナが変わります。"
    ),
    example=Example("{T}：カード１枚を引く。", "{3}, {T}: Draw a card.", "{3}, {T}：カード１枚を引く。"),
    in_reminders=True,
)
def symbol_mismatch(pair: Pair) -> Iterator[Slip]:
    """A mana, tap or energy symbol that is different, missing or extra.

    The order of symbols is free, and so is how often a sentence repeats one.
    """
    if not (pair.japanese and pair.english) or pair.japanese.find(MISSPELT_SYMBOL):
        return
    yield from list(_symbols(pair)) or mistranslated(pair, "symbol-mismatch")


def _symbols(pair: Pair) -> Iterator[Slip]:
    # Where a colon is lost there is no telling the cost from the effect, and `malformed` reports that.
    runs = partial(_runs, costs_apart=pair.japanese.words.count("：") == pair.english.words.count(":"))
    ours, theirs = unmatched(pair, runs, runs)
    if len(ours) == len(theirs):
        for one, other in zip(ours, theirs, strict=True):
            written, right = pair.ours(one.span), pair.theirs(other.span)
            fix = Fix(one.span, right) if len(ours) == 1 and written.startswith("{") else None
            yield Slip(_CHANGED.filled(japanese=written, english=right), one.span, other.span, fix)
    elif ours and theirs:
        problem = _CHANGED.filled(japanese=_listed(ours), english=_listed(theirs))
        yield Slip(problem, ours[0].span, theirs[0].span)
    elif ours:
        yield Slip(_EXTRA.filled(japanese=_listed(ours)), ours[0].span, pair.english.span)
    else:
        yield Slip(
            _MISSING.filled(english=_listed(theirs)), pair.japanese.span, theirs[0].span, _restored(pair, theirs)
        )


def _listed(runs: list[Hit]) -> str:
    return ", ".join(run.words.upper() for run in runs)


def _runs(side: Side, *, costs_apart: bool) -> Iterator[Value]:
    for run in side.find(_RUN):
        symbols = [re.sub("[/()]", "", symbol) for symbol in _SYMBOL.findall(run.words.upper())]
        # Colourless mana was added as {2} before it had a symbol of its own.
        if symbols[0] in list("123456789") and run.text.text.endswith(("プールに", "add "), 0, run.start):
            symbols[:1] = "C" * int(symbols[0])
        if symbols == ["E"] and (times := _TIMES.match(run.text.text, run.end)):
            symbols *= int(times[0])
        if all(map(_COMPARED.fullmatch, symbols)):
            in_cost = costs_apart and bool(_TO_COLON.match(run.text.text, run.end))
            spelt = sorted(symbol if symbol.isdigit() else "".join(sorted(symbol)) for symbol in symbols)
            yield Value(
                " ".join(spelt) + ":" * in_cost,
                run,
                counted=in_cost,
                required=in_cost or spelt != ["X"],
            )


def _restored(pair: Pair, missing: list[Hit]) -> Fix | None:
    """The mana that opens a cost has only one place to go back to."""
    ours, theirs = pair.japanese[0], pair.english[0]
    if len(missing) > 1 or missing[0].start != theirs.whole.start or not ours.kind == theirs.kind == "activated":
        return None
    start = ours.whole.span.start
    comma = "" if ours.whole.words.startswith((",", "、")) else ", "
    return Fix(Span(start, start), pair.theirs(missing[0].span) + comma)
