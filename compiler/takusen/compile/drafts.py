"""Nodes that lowering puts among the ability objects, and that the passes replace."""

from typing import Any, NamedTuple

from takusen import abilities as a
from takusen.abilities import terms

ATTACHING: dict[str, terms.Attachment] = {"enchanting": "enchanted", "equipping": "equipped", "fortifying": "fortified"}
"""The states of エンチャントしている and its kin, which stand for what this object is attached to."""


class Stated(a.Cost, a.Event, a.Condition, frozen=True):
    """The costs, the trigger event or the condition of an ability, with the words to blame if it has no meaning."""

    parts: tuple[a.Node, ...]
    words: a.Span


class SpellCost(a.Printed, frozen=True):
    """What stands before the colon of an old instant or sorcery that is printed as 追加コスト：効果."""

    costs: Stated


class Uncounted(a.Quantity, frozen=True):
    """No count is given yet."""


UNCOUNTED = Uncounted()


class Anaphor(a.Ref, frozen=True):
    """Words that point back in the text."""

    word: str
    """`it`, `they`, `that` (with a noun), `those`, `former`, `latter`, `rest`, `oneself` (自分), `itself` (自身),
    `other` (what 他の excludes), `targeted` (対象とした), `subject` (that of the clause before) or `doer` (the latest
    subject that is a player)."""
    qualities: tuple[a.Quality, ...] = ()
    """The noun after その."""


class Topic(a.Ref, frozen=True):
    """A topic that several clauses share. It is resolved once."""

    ref: a.Ref
    fronted: bool = False
    """It stands before a condition, and so cannot mean what that names."""


class Unsaid(a.Ref, frozen=True):
    """An argument that the clause leaves out. A topic may supply it."""

    sort: str
    subject: bool = False


class OwnName(a.Ref, frozen=True):
    """The card's name, which in a quoted ability is not the holder (CR 201.5a)."""


class CopyOf(a.Quality, frozen=True):
    """それのコピーである."""

    of: a.Ref


class Quoted(a.Ability, a.Effect, frozen=True):
    """What stands in the clause's nth pair of quotation marks."""

    index: int


class QuotedWord(a.Node, frozen=True):
    """The clause's nth pair of quotation marks, where it holds the name of an option and no ability."""

    index: int


class Marker(a.Effect, frozen=True):
    """Stands among effects but says how they join or where they belong."""


class Then(Marker, frozen=True):
    """その後."""


class Instead(Marker, frozen=True):
    """代わりに."""

    of: a.Ref | None = None
    """Where the text names what is replaced, its zone: 墓地に置く代わりに."""


class Declare(Marker, frozen=True):
    """～を対象とする. What follows in the text goes on from here."""

    what: a.Ref
    span: a.Span | None = None
    each: a.Ref | None = None


class Opening(Marker, frozen=True):
    """～とき、 inside an effect. What follows in the text is the trigger's effect."""

    event: a.Event
    repeats: bool = False
    duration: a.Duration | None = None


class Define(Marker, frozen=True):
    """Ｘは～に等しい."""

    name: str
    value: a.Amount


class Limited(Marker, frozen=True):
    """起動はソーサリーとしてのみ行う."""

    limits: tuple[a.Limit, ...]


class Amend(Marker, frozen=True):
    """A sentence that only completes the latest node of some kind: それは土地でもある, このマナは～にのみ使用できる."""

    of: str
    field: str
    value: object


class Case(NamedTuple):
    """A case particle."""

    name: str
    pause: bool = False
    """A comma follows, so the phrase does not belong to the relative clause after it."""


class KeywordEntry(NamedTuple):
    name: str
    shape: str
    """Its table in keywords.toml, which says what arguments it takes."""


class Damage(NamedTuple):
    """A noun phrase about damage."""

    sort: terms.DamageSort | None = None
    amount: a.Amount | None = None
    event: a.DealDamage | None = None
    """From a relative clause: それに与えられる."""
    period: a.Period | None = None
    past: bool = False
    that: bool = False
    next: bool = False
    prevented: bool = False
    also: "Damage | None" = None
    """Joined by と."""


class Abilities(NamedTuple):
    items: tuple[a.Ability, ...]
    choice: bool = False
    """Joined by か."""


class Description(NamedTuple):
    """What stands before である or になる."""

    qualities: tuple[a.Quality, ...]


class Per(NamedTuple):
    """～につき."""

    amount: a.Amount
    members: a.Ref | None = None
    """What is counted, where the effect might be repeated for each."""
    each: bool = False
    """各～につき, as against ～1つにつき."""


class Placed(NamedTuple):
    """これの上にある蓄積カウンター, as what is removed or moved."""

    on: a.Ref
    counters: a.Counters


class Deed(NamedTuple):
    """占術2."""

    name: str
    sort: str
    amount: a.Amount | None = None
    qualities: tuple[a.Quality, ...] = ()
    times: a.Amount | None = None


class Characteristic(NamedTuple):
    name: terms.Characteristic
    among: tuple[a.Quality, ...] = ()
    number: a.Amount | None = None


class Thing(NamedTuple):
    """A phrase that only one or two verbs take, as 新しい対象. `sort` is its name in the frames."""

    sort: str
    value: Any
    detail: str | None = None


class Keeping(a.Manner, frozen=True):
    """他のタイプに加えて."""

    what: str


class Would(a.Condition, frozen=True):
    """～するなら: an event in the plain present, which a replacement effect waits for."""

    event: a.Event
    period: a.Period | None = None
    this_way: bool = False
    upcoming: bool = False
    """次に."""


class Asserted(a.Condition, frozen=True):
    """A statement that can only be made true, not tested: それは他のタイプに加えて島である."""

    effect: a.Modify


class ThisWay(a.Event, frozen=True):
    """これにより～とき."""

    event: a.Event


class NextEvent(a.Event, frozen=True):
    """次に～とき."""

    event: a.Event


class BaseSize(a.Quality, frozen=True):
    """基本のパワーとタフネスが4/4."""

    power: a.Amount
    toughness: a.Amount
    base: bool


class Identity(a.Quality, frozen=True):
    """これである, which stands only in これでない."""

    ref: a.Ref


class InPeriod(a.Quality, frozen=True):
    """The period that an ordinal counts in: 各ターン内の."""

    period: a.Period


class Extra(a.Resource, frozen=True):
    """追加の+1/+1カウンター."""

    resource: a.Resource


class And(Marker, frozen=True):
    """The effects on both sides are clauses of one chain: ～し、～する."""


class At(Marker, frozen=True):
    """The effects after it come from these words."""

    span: a.Span
    opens: bool = False
    """They are the first words of a sentence."""


class Constraint(a.Manner, frozen=True):
    """An adverb that says which objects the verb may take: マナ総量の合計が6以下になるように."""

    quality: a.Quality


class Allot(Marker, frozen=True):
    """3点分を割り振る."""

    amount: a.Amount


class Allotted(a.Quantity, frozen=True):
    """その割り振った点数."""


class Wide(NamedTuple):
    """Phrases joined across a comma, which cannot lie within a relative clause."""

    ref: a.Ref


class ThoseCounters(a.Resource, frozen=True):
    """All of the kind that a condition has just counted."""


class Whose(a.Quality, frozen=True):
    """あなたの, whose sense depends on the noun."""

    player: a.Ref


class Lying(a.Ref, frozen=True):
    """あなたの墓地にあるこのカード, which says where an action takes it from."""

    ref: a.Ref
    zone: a.Zone


class FromTop(a.Quantity, frozen=True):
    """上から3枚, after ライブラリーのカードを."""

    count: a.Amount


class Totalled(a.Quantity, frozen=True):
    """合計4個以上: the number is that of several holders together."""

    count: a.Amount


class OfKinds(a.Quantity, frozen=True):
    """4種類, 3色: a count of different values, which only a characteristic takes."""

    count: a.Amount


class Partitive(a.Quality, frozen=True):
    """～のうち, which a count must follow."""


class SameValue(a.Quantity, frozen=True):
    """その呪文(以下): the value that the clause is about, of another object."""

    of: a.Ref


class Likewise(Marker, frozen=True):
    """先制攻撃、速攻についても同様である: the sentence before, with other keywords or another subject."""

    abilities: tuple[a.Ability, ...] = ()
    subject: a.Ref | None = None


class AllBut(a.Quantity, frozen=True):
    """1点を残してすべて."""

    count: a.Amount


class Offered(Marker, frozen=True):
    """飛行か速攻を選ぶ, which a later その能力を得る completes."""

    abilities: tuple[a.Ability, ...]


class QuotedCost(a.Cost, frozen=True):
    """The clause's nth pair of quotation marks, where it holds something to be paid."""

    index: int


class Evenly(a.Quantity, frozen=True):
    """X点を均等に割って端数を切り捨てた点数: a total of damage, which its recipients share."""

    amount: a.Amount
