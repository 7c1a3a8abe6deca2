from collections.abc import Iterator

from takusen.lint.finding import Fix, Slip, Words
from takusen.lint.pair import Pair
from takusen.lint.rule import Example, rule
from takusen.wording import suggestions

_PROBLEMS = {
    "spelling": Words("The game spells {words} as {standard}.", "{words}は、カードでは{standard}と表記します。"),
    "word": Words("The game's word for {words} is {standard}.", "{words}は、カードでは{standard}と言います。"),
    "shape": Words("The game puts {words} as {standard}.", "{words}は、カードでは{standard}と書きます。"),
}
_OPEN = Words(
    "{words} is not the game's wording. It may mean {standard}; choose by what the card is to do.",
    "{words}はカードの言い回しではありません。{standard}のうち、意図に合うものを選んでください。",
)
_PUBLISHED = Words("The card was published with this wording.", "この文面で公開済みのカードです。")


@rule(
    "warning",
    kind="form",
    cr="108.1",
    consequence=Words(
        "The rules define the game's own words, and players may take others to mean something else.",
        "ルールが定義しているのは正式な用語だけなので、別の意味に取られるおそれがあります。",
    ),
    example=Example("{T}：カード１枚をドローする。", None, "{T}：カード１枚を引く。"),
    needs_english=False,
)
def everyday_wording(pair: Pair) -> Iterator[Slip]:
    """A variant spelling (生贄), an everyday word (死んだ) or an everyday shape of sentence (対象の…を破壊する).

    Only a sentence that cannot be read is looked at, and a word or a shape is reported only if the sentence can be read
    once it is corrected. Where the words could mean two things, the finding has `choices` and no `fix`. On a card that
    has a release date it is `info`, and only an ability with an unknown word is looked at.
    """
    reading = pair.reading
    if reading.compiled.status == "compiled":
        return
    excuse = _PUBLISHED if reading.card.released_at or reading.card.first_released_at else None
    if excuse and not any(note.message.startswith("unknown word") for note in pair.unsupported):
        return
    for span, wordings, sort, is_certain in suggestions(reading.face):
        if pair.holds(span):
            fixes = tuple(Fix(span, choice) for choice in wordings)
            quoted = [f"「{choice}」" for choice in wordings]
            problem = (_PROBLEMS[sort] if is_certain else _OPEN).filled(
                words=f"「{pair.ours(span)}」", standard=Words(" or ".join(quoted), "".join(quoted))
            )
            fix, choices = (fixes[0], ()) if is_certain else (None, fixes)
            yield Slip(problem, span, fix=fix, choices=choices, excuse=excuse)
