"""Power and toughness, as they are set and as they describe: sentences.lark and nouns.lark."""

from typing import Any, cast

from takusen import abilities as a
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import builder, require
from takusen.compile.lowering.phrases.descriptions import Qualities
from takusen.compile.lowering.phrases.distribution import Actor
from takusen.compile.sorts import sorts_of
from takusen.syntax.driver import Mismatch

Names = tuple[str, ...]
_BOTH = ("power", "toughness")


def _bare(names: Names) -> Names:
    bare = tuple(name.removeprefix("base_") for name in names)
    require(set(bare) <= set(_BOTH))
    return bare


def _sides(names: Names, value: a.Amount | a.Size) -> list[Any]:
    """The power and the toughness, or `None` for one that is not named. One amount is that of each."""
    if isinstance(value, a.Size):
        require(_bare(names) == _BOTH)
        return [value.power, value.toughness]
    return [value if name in _bare(names) else None for name in _BOTH]


@builder
def size_of(what: a.Ref, names: Names) -> a.Size:
    require(names == _BOTH and "object" in sorts_of(what) and not isinstance(what, a.Selection))
    return a.Size(a.Value("power", what), a.Value("toughness", what))


@builder
def sizes_of(what: a.Ref, names: Names) -> d.Thing:
    require(_bare(names) and "object" in sorts_of(what))
    return d.Thing("sizes", (what, names))


@builder
def define_size(what: a.Ref, names: Names, value: a.Amount | a.Size) -> a.Modify:
    require("object" in sorts_of(what) and what != a.Selection((a.Supertype("basic"),)))
    power, toughness = _sides(names, value)
    return a.Modify(what, (a.SetSize(power, toughness, base=names[0].startswith("base_")),))


@builder
def unsaid_size(names: Names, value: a.Amount | a.Size) -> a.Effect:
    return define_size(d.Unsaid("object", subject=True), names, value)


@builder
def resize(what: a.Ref, names: Names, value: a.Amount | a.Size) -> a.Effect:
    match value:
        case a.Product(int(times), a.ThatMuch()):
            require(names == _bare(names) and "object" in sorts_of(what))
            return a.Modify(what, (a.Scale(cast("Any", names), times),))
    return define_size(what, names, value)


@builder
def resized_to(sizes: d.Thing, to: object, actor: Actor) -> a.Effect:
    """それのパワーを2倍にする, それの基本のパワーとタフネスを0/2にする."""
    require(isinstance(actor, (d.Unsaid, a.You)))
    what, own = sizes.value
    match to:
        case d.Thing("sizes", (other, names)):
            return resize(what, own, size_of(other, names))
        case d.Description((a.Size() as size,)):
            return resize(what, own, size)
        case int() | a.Quantity():
            return resize(what, own, to)
    raise Mismatch


@builder
def sized(names: Names, value: a.Amount | a.Size) -> Qualities:
    power, toughness = _sides(names, value)
    require(_bare(names) == _BOTH and not isinstance(power, int))
    return (d.BaseSize(power, toughness, names[0] == "base_power"),)


@builder
def sized_by(amount: a.Amount, names: Names) -> d.Description:
    return d.Description(sized(names, amount))
