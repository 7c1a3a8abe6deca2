"""The endings of verbs and adjectives, and what each says."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from takusen.text.morphemes import conjugation_type


class Form(NamedTuple):
    linking: bool = False
    """連用形 or テ形: the sentence goes on."""
    passive: bool = False
    potential: bool = False
    progressive: bool = False
    """ている."""
    past: bool = False
    negative: bool = False
    te: bool = False
    """Linking with て, which unlike the bare stem may join two relative clauses."""
    mood: str | None = None
    """`may` (てもよい), `must` (なければならない), `or` (たり, ても), `keep` (続ける) or `unless` (なければ)."""


class _Stems(NamedTuple):
    plain: str
    linking: str
    te: str
    negative: str
    passive: str = ""
    potential: str = ""


def _ichidan(stem: str) -> _Stems:
    return _Stems(stem + "る", stem, stem + "て", stem, stem + "られ", stem + "られ")


def _godan(row: str, te: str) -> _Stems:
    a, i, u, e = list(row)
    return _Stems(u, i, te, a, a + "れ", e)


CLASSES = {
    "する": _Stems("する", "し", "して", "し", "され", "でき"),
    "一段": _ichidan(""),
    "う": _godan("わいうえ", "って"),
    "く": _godan("かきくけ", "いて"),
    "ぐ": _godan("がぎぐげ", "いで"),
    "す": _godan("さしすせ", "して"),
    "つ": _godan("たちつて", "って"),
    "ぶ": _godan("ばびぶべ", "んで"),
    "む": _godan("まみむめ", "んで"),
    "る": _godan("らりるれ", "って"),
}
_NEGATIVE = {
    "ない": Form(negative=True),
    "なかった": Form(negative=True, past=True),
    "なく": Form(negative=True, linking=True),
    "なくて": Form(negative=True, linking=True),
    "なければ": Form(mood="unless"),
}
_ADJECTIVE = {"い": Form(), "かった": Form(past=True), "く": Form(linking=True), "くて": Form(linking=True)}
_BE = {"ある": Form(), "あった": Form(past=True), "あり": Form(linking=True), "あって": Form(linking=True)}
_IRREGULAR = {
    "い": _ADJECTIVE | {"く" + ending: form for ending, form in _NEGATIVE.items()},
    "ある": _BE
    | _NEGATIVE
    | {"あり続ける": Form(), "あり続けている": Form()}
    | {"無" + ending[1:]: form for ending, form in _NEGATIVE.items()},
    "である": {"で" + ending: form for ending, form in (_BE | _NEGATIVE).items()}
    | {"では" + ending: form for ending, form in _NEGATIVE.items()}
    | {"だった": Form(past=True), "で": Form(linking=True), "であり続ける": Form(), "であり続けている": Form()},
}


def split(verb: str) -> tuple[str, str]:
    """A dictionary form as its unchanging stem and its class."""
    for ending in ("である", "ある", "する", "い"):
        if verb.endswith(ending):
            return verb.removesuffix(ending), ending
    return verb[:-1], "一段" if "一段" in conjugation_type(verb) else verb[-1]


def _tenses(stems: _Stems, form: Form) -> Iterator[tuple[str, Form]]:
    ta = stems.te[:-1] + ("た" if stems.te[-1] == "て" else "だ")
    linking = form._replace(linking=True)
    yield stems.plain, form
    yield ta, form._replace(past=True)
    yield stems.linking, linking
    yield stems.te, linking._replace(te=True)
    yield from ((stems.negative + ending, _merged(form, more)) for ending, more in _NEGATIVE.items())
    yield ("せ" if stems.plain == "する" else stems.negative) + "ず", linking._replace(negative=True)
    if form.mood is None:
        yield from ((ending, linking._replace(mood="or")) for ending in (ta + "り", stems.te + "も"))
        for may in ("もよ", "よ", "も良"):
            yield stems.te + may + "い", form._replace(mood="may")
            yield stems.te + may + "く", linking._replace(mood="may")
        yield stems.negative + "なければならない", form._replace(mood="must")
        yield stems.negative + "なければならず", linking._replace(mood="must")


def _merged(form: Form, more: Form) -> Form:
    return Form(*(new or old for old, new in zip(form, more, strict=True)))  # type: ignore[arg-type]


def _aspects(stems: _Stems, form: Form) -> Iterator[tuple[str, Form]]:
    progressive = form._replace(progressive=True)
    yield from _tenses(stems, form)
    for te in (stems.te, stems.linking + "続けて"):
        yield from _tenses(_ichidan(te + "い"), progressive)
        yield te + "おり", progressive._replace(linking=True)
        yield te + "おらず", progressive._replace(linking=True, negative=True)
    yield from _tenses(_ichidan(stems.linking + "続け"), form._replace(mood="keep"))


@cache
def endings(conjugation: str) -> list[tuple[str, Form]]:
    if conjugation in _IRREGULAR:
        return list(_IRREGULAR[conjugation].items())
    stems = CLASSES[conjugation]
    found = [*_aspects(stems, Form()), *_aspects(_ichidan(stems.passive), Form(passive=True))]
    for able in (stems.potential, stems.plain + "ことができ", stems.plain + "ことはでき"):
        found += _tenses(_ichidan(able), Form(potential=True))
    found += _tenses(_ichidan(_ichidan(stems.passive).plain + "ことはでき"), Form(potential=True, passive=True))
    past = stems.te[:-1] + ("た" if stems.te[-1] == "て" else "だ")
    found += [(past + "ことが" + tail, Form(past=True, negative=tail == "ない")) for tail in ("ある", "ない")]
    found.append((_ichidan(stems.passive).plain + "ことはない", Form(passive=True, negative=True)))
    return found
