"""What the auxiliaries after a verb or an adjective say. Sudachi gives each morpheme's dictionary form and its form."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, Literal, NamedTuple

from takusen.text.morphemes import Analysis, analyses


class Inflection(NamedTuple):
    linking: bool = False
    """連用形 or テ形: the sentence goes on."""
    passive: bool = False
    potential: bool = False
    causative: bool = False
    progressive: bool = False
    """ている."""
    past: bool = False
    negative: bool = False
    te: bool = False
    """Linking with て, which unlike the bare stem may join two relative clauses."""
    mood: Literal["may", "must", "or", "keep", "unless"] | None = None
    """てもよい, なければならない, たり or ても, 続ける, なければ."""


# Runs of auxiliaries, by their dictionary forms, in the order in which they follow a verb.
_Slot = dict[str, dict[str, Any]]
_VOICE: _Slot = {"": {}, "れる": {"passive": True}}
_CAUSED: _Slot = {"せる": {"causative": True}}
_MADE_TO: _Slot = {"せる れる": {}}
"""捨てさせられる has the subject and the object of 捨てる."""
_ASPECT: _Slot = {
    "": {},
    **{f"{keep}て {be}": {"progressive": True} for keep in ("", "続ける ") for be in ("いる", "おる")},
    "続ける": {"mood": "keep"},
}
_ABILITY: _Slot = {
    **{able: {"potential": True} for able in ("できる", "こと が できる", "こと は できる", "こと も できる")},
    "れる こと は できる": {"passive": True, "potential": True},
}
_TENSE: _Slot = {
    "": {},
    "た": {"past": True},
    "て": {"linking": True, "te": True},
    "ない": {"negative": True},
    "ない た": {"negative": True, "past": True},
    "ない て": {"negative": True, "linking": True},
    "ず": {"negative": True, "linking": True},
    "ない ば": {"mood": "unless"},
}
_MODALITY: _Slot = {
    **{either: {"mood": "or", "linking": True} for either in ("たり", "て も")},
    **{may: {"mood": "may"} for may in ("て も よい", "て よい")},
    "ない ば なる ない": {"mood": "must"},
    "ない ば なる ず": {"mood": "must", "linking": True},
}
_EXPERIENCE: _Slot = {
    "た こと が ある": {"past": True},
    "た こと が ない": {"past": True, "negative": True},
    "れる た こと が ある": {"passive": True, "past": True},
    "れる た こと が ない": {"passive": True, "past": True, "negative": True},
    "た こと が ない ば": {"past": True, "mood": "unless"},
    "れる こと は ない": {"passive": True, "negative": True},
}
_CONTINUED: _Slot = {"続ける": {}, "続ける て いる": {}}

_ATTACHES_TO = {
    **dict.fromkeys(("れる", "せる", "できる", "ない", "ず"), "未然形"),
    **dict.fromkeys(("た", "て", "たり", "続ける"), "連用形"),
    "こと": "連体形",
    "ば": "仮定形",
}
"""The form that an auxiliary asks of an inflected word before it."""
_PARTICLES = {
    "て": "て",
    "で": "て",
    "たり": "たり",
    "だり": "たり",
    **{word: word for word in ("も", "は", "が", "ば", "こと")},
}
_VARIANTS = {"させる": ("せる",), "られる": ("れる", "できる"), "良い": ("よい",), "無い": ("ない",)}
_MOST_AUXILIARIES = 10


def _runs(*slots: _Slot) -> _Slot:
    found = {}
    for parts in product(*(slot.items() for slot in slots)):
        words = " ".join(run for run, _ in parts if run)
        found[words] = {feature: value for _, features in parts for feature, value in features.items()}
    return found


@cache
def _endings(*, stative: bool) -> _Slot:
    """ある and the adjectives have only tense and polarity."""
    if stative:
        return _TENSE | _CONTINUED
    stems = _runs(_VOICE, _ASPECT) | _ABILITY | _CAUSED | _MADE_TO | _runs(_CAUSED, _ABILITY)
    moodless = {run: features for run, features in stems.items() if "mood" not in features}
    return _runs(stems, _TENSE) | _runs(moodless, _MODALITY) | _EXPERIENCE


@cache
def _auxiliary_lemmas() -> frozenset[str]:
    return frozenset(word for run in _endings(stative=False) for word in run.split())


@lru_cache(maxsize=20_000)
def _as_auxiliary(surface: str) -> list[Analysis]:
    found = [Analysis(_PARTICLES[surface], "", "")] if surface in _PARTICLES else []
    for analysis in analyses(surface):
        voiced = ("た",) if analysis.conjugation == "助動詞-タ" else (analysis.lemma,)
        lemmas = _VARIANTS.get(analysis.lemma, voiced)
        found += [analysis._replace(lemma=lemma) for lemma in lemmas if lemma in _auxiliary_lemmas()]
    return found


def are_auxiliaries(surfaces: Sequence[str]) -> bool:
    """Whether these morphemes could be the end of a predicate whose verb is still to come."""
    return len(surfaces) <= _MOST_AUXILIARIES and all(map(_as_auxiliary, surfaces))


@lru_cache(maxsize=20_000)
def heads(surface: str) -> list[tuple[Analysis, tuple[str, ...]]]:
    """The verbs and adjectives that a morpheme may be a form of, each with the auxiliaries that are fused into it."""
    return list(_heads(surface))


def _heads(surface: str) -> Iterator[tuple[Analysis, tuple[str, ...]]]:
    for analysis in analyses(surface):
        yield analysis, ()
        if analysis.lemma == "できる":
            yield analysis._replace(lemma="する"), ("できる",)
        elif analysis.lemma in ("ない", "無い") and analysis.conjugation == "形容詞":
            yield analysis._replace(lemma="ある"), ("ない",)
        elif analysis.conjugation == "助動詞-ダ" and analysis.form.startswith("連用形") and surface != "に":
            yield analysis._replace(lemma="である"), ()
        elif analysis.conjugation.startswith("下一段"):
            # 支払える is the 仮定形 of 支払う with る.
            plain = (verb for verb in analyses(analysis.lemma[:-1]) if verb.conjugation.startswith("五段"))
            yield from ((analysis._replace(lemma=v.lemma), ("できる",)) for v in plain if v.form.startswith("仮定形"))


def _chains(before: Analysis, surfaces: Sequence[str]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each way to read the morphemes as auxiliaries: their dictionary forms, and the form of the last."""
    if not surfaces:
        yield (), before.form
        return
    for auxiliary in _as_auxiliary(surfaces[0]):
        # After an adjective, ない is a word of its own: 大きくない.
        form = (
            "連用形"
            if (before.conjugation, auxiliary.lemma) == ("形容詞", "ない")
            else _ATTACHES_TO.get(auxiliary.lemma)
        )
        if not before.form or (form and before.form.startswith(form)):
            yield from (((auxiliary.lemma, *rest), last) for rest, last in _chains(auxiliary, surfaces[1:]))


def inflections(head: Analysis, fused: tuple[str, ...], surfaces: Sequence[str]) -> Iterator[Inflection]:
    """What a verb or adjective says with these morphemes after it. 唱えられる is both passive and potential."""
    endings = _endings(stative=head.conjugation == "形容詞" or head.lemma in ("ある", "である"))
    for lemmas, form in _chains(head, surfaces):
        features = endings.get(" ".join((*fused, *lemmas)))
        linking = form == "連用形-一般"
        if features is not None and (linking or not form or form in ("終止形-一般", "連体形-一般")):
            yield Inflection(linking)._replace(**features)
