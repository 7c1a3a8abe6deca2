"""The builders that frames of verbs.toml name, where an action is more than its slots side by side."""

from takusen import abilities as a
from takusen.syntax import drafts as d
from takusen.syntax.builders import Mismatch, builder, require
from takusen.syntax.phrases.counters import get_counters
from takusen.syntax.phrases.descriptions import qualities_of
from takusen.syntax.phrases.scope import Actor, Manners
from takusen.syntax.sorts import names_ability, sorts_of


def _amount(amount: a.Amount | None) -> a.Amount | None:
    return None if amount == d.UNCOUNTED else amount


@builder
def add_mana(what: a.Resource, pool: a.Zone | None, actor: Actor) -> a.Action:
    owner = pool and pool.owner
    return a.AddMana(what, actor=owner if owner and owner != d.Anaphor("oneself") else actor)


@builder
def put_out(what: a.Ref, to: a.Zone, source: Actor, actor: Actor) -> a.Action:
    """トークンを戦場に出す is the old wording for creating it."""
    if source is None and any(a.Category("token") in part.qualities for part in _parts(what)):
        return create(what, actor)
    return a.Move(what, to, source, actor=actor)


def _parts(what: a.Ref) -> list[a.Selection]:
    parts = what.parts if isinstance(what, a.Together) else what.options if isinstance(what, a.OneOf) else (what,)
    return [part for part in parts if isinstance(part, a.Selection)]


@builder
def create(what: a.Ref, actor: Actor) -> a.Action:
    return a.Create(what, actor=actor)


@builder
def exile_by(by: a.Ref, what: a.Ref, source: Actor) -> a.Action:
    """これによって追放されたカード: the object whose linked ability did it."""
    require(isinstance(by, (a.This, d.OwnName)) or by == d.Anaphor("it"))
    return a.Exile(what, source, actor=by)


@builder
def discard(what: a.Ref, source: Actor, actor: Actor) -> a.Action:
    if isinstance(source, a.Zone):
        require(source.name == "hand")
    elif source:
        require(isinstance(what, a.Selection))
        what = what.replace(qualities=(a.Among(source), *what.qualities))  # type: ignore[attr-defined]
    return a.Discard(what, actor=actor)


@builder
def dig(source: a.Zone, until: d.Thing, what: Actor, how: str, actor: Actor) -> a.Action:
    require(source.name == "library" and what in (None, a.Selection((a.Category("card"),))))
    match until.value:
        case a.Reveal(found, None) | a.Exile(found, None) if until.value.kind == how:
            return a.Dig(how, source.replace(position="top"), found, actor=actor)
    raise Mismatch


@builder
def enter(actor: Actor, to: a.Zone, source: Actor) -> a.Action:
    return a.Enter(source, actor=actor)


@builder
def declare(what: a.Ref, source: Actor) -> a.Effect:
    require(not isinstance(what, (d.Unsaid, a.Itself)))
    return d.Declare(_from(what, source) if source else what)


def _from(what: a.Ref, source: a.Ref) -> a.Ref:
    if isinstance(what, (a.Together, a.OneOf)):
        return what.map(lambda part: _from(part, source))
    if not isinstance(what, a.Selection):
        raise Mismatch
    place = a.InZone(source) if "zones" in sorts_of(source) else a.Among(source)
    return what.replace(qualities=(place, *what.qualities))


@builder
def choose_targets(aim: d.Thing, actor: Actor) -> a.Action:
    require(aim.detail == "new")
    return a.Retarget(aim.value, actor=actor)


@builder
def change_targets(aim: d.Thing, to: Actor, actor: Actor) -> a.Action:
    require(aim.detail is None)
    return a.Retarget(aim.value, True, to, actor=actor)


@builder
def becomes_target(what: a.Ref, aim: d.Thing) -> a.Action:
    require(aim.detail is None)
    return a.Targets(what, actor=aim.value)


@builder
def choose_characteristic(what: d.Characteristic, actor: Actor) -> a.Action:
    require(what.number in (None, 1))
    return a.ChooseValue(what.name, what.among, actor=actor)


@builder
def untap_itself(what: a.Ref) -> a.Action:
    return a.Untap(what)


@builder
def done_to(what: a.Ref, name: str) -> a.Action:
    """The intransitive twin of a verb: これが変身する."""
    return a.KeywordAction(name, what)


@builder
def gain_life(life: a.Life, actor: Actor) -> a.Action:
    require(isinstance(life, a.Life))
    return a.GainLife(_amount(life.amount), actor=actor)


@builder
def lose_life(life: a.Life, actor: Actor) -> a.Action:
    require(isinstance(life, a.Life))
    return a.LoseLife(_amount(life.amount), actor=actor)


@builder
def lose_control(of: d.Thing, actor: Actor) -> a.Action:
    return a.LoseControl(of.value, actor=actor)


@builder
def exchange_control(of: d.Thing, actor: Actor) -> a.Action:
    return a.Exchange("control", of.value, actor=actor)


@builder
def get_emblem(emblem: d.Thing, actor: Actor) -> a.Action:
    return a.GetEmblem(emblem.value, actor=actor)


@builder
def take_designation(state: d.Thing, actor: Actor) -> a.Action:
    return a.BecomeState(state.value.name, actor=actor)


@builder
def takes_role(actor: Actor, role: a.Role) -> a.Action:
    require(role.name == "monarch")
    return a.BecomeState(role.name, actor=actor)


@builder
def game_becomes(state: d.Thing) -> a.Action:
    return a.SetGameState(state.value)


def _contest(what: a.Period | d.Deed) -> str:
    return "game" if isinstance(what, a.Period) else what.name.removesuffix("_coin")


@builder
def win(what: a.Period | d.Deed, actor: Actor) -> a.Action:
    return a.Win(_contest(what), actor=actor)


@builder
def lose(what: a.Period | d.Deed, actor: Actor) -> a.Action:
    return a.Lose(_contest(what), actor=actor)


@builder
def perform(deed: d.Deed, actor: Actor, what: Actor = None) -> a.Action:
    if deed.name == "flip_coin":
        return a.FlipCoin(actor=actor)
    return a.KeywordAction(deed.name, what, deed.amount, deed.qualities, actor=actor)


@builder
def turn_into(what: a.Ref, description: object, actor: Actor) -> a.Action:
    match qualities_of(description):
        case (a.State("suspected"),):
            return a.KeywordAction("suspect", what, actor=actor)
        case (a.State(name),):
            return a.SetState(what, name, actor=actor)
    raise Mismatch


@builder
def multiply(amount: a.Amount, factor: a.Amount, actor: Actor) -> a.Action:
    match factor:
        case a.Product(int(times), a.ThatMuch()) if _is_held(amount):
            return a.Multiply(amount, times, actor=actor)
    raise Mismatch


def _is_held(amount: a.Amount) -> bool:
    return isinstance(amount, a.CountersOn) or (isinstance(amount, a.Value) and amount.name == "life_total")


@builder
def roll(dice: d.Thing, actor: Actor) -> a.Action:
    return dice.value.replace(actor=actor)  # type: ignore[no-any-return]


@builder
def extra_periods(extra: d.Thing, actor: Actor) -> a.Action:
    return extra.value.replace(actor=actor)  # type: ignore[no-any-return]


@builder
def transforms(what: a.Ref, into: object) -> a.Action:
    """これが~に変身する names the face that has the ability."""
    require(isinstance(into, d.OwnName) or isinstance(qualities_of(into)[0], a.Named))
    return a.KeywordAction("transform", what, manner=(a.Way("into_this"),))


@builder
def spend(what: a.Resource, manner: Manners) -> a.Action:
    """青マナがどの色マナでもあるかのように支払う."""
    require(a.Way("as_any_color") in manner)
    return a.Pay(what, actor=d.Unsaid("player", subject=True), manner=manner)


@builder
def produce(actor: Actor, what: a.Resource) -> a.Action:
    return a.AddMana(what, actor=actor)


@builder
def clash(deed: d.Deed, what: a.Ref, actor: Actor) -> a.Action:
    require(deed.name == "clash")
    return a.KeywordAction("clash", what, actor=actor)


@builder
def meld(what: a.Ref, into: d.Description, actor: Actor) -> a.Action:
    require(isinstance(into.qualities[0], a.Named))
    return a.KeywordAction("meld", what, qualities=into.qualities, actor=actor)


@builder
def become_level(actor: Actor, level: d.Thing) -> a.Action:
    require(isinstance(level.value, int))
    return a.BecomeLevel(level.value, actor=actor)


@builder
def scale(sizes: d.Thing, factor: a.Amount, actor: Actor) -> a.Effect:
    match factor:
        case a.Product(int(times), a.ThatMuch()) if isinstance(actor, d.Unsaid):
            what, names = sizes.value
            return a.Modify(what, (a.Scale(names, times),))
    raise Mismatch


@builder
def win_it(actor: Actor) -> a.Action:
    """勝ったなら, of the clash or flip before."""
    return a.Win("", actor=actor)


@builder
def lose_it(actor: Actor) -> a.Action:
    return a.Lose("", actor=actor)


@builder
def dig_cards(what: a.Ref, until: d.Thing, source: a.Zone | None, how: str, actor: Actor) -> a.Action:
    """ライブラリーの一番上のカードを、…まで公開し続ける."""
    match what:
        case a.Selection((a.InZone(a.Zone() as zone), *rest), None) if source is None:
            return dig(zone, until, a.Selection(tuple(rest)), how, actor)
    if source is None:
        raise Mismatch
    return dig(source, until, what, how, actor)


@builder
def game_turns(before: d.Thing, state: d.Thing) -> a.Event:
    """昼が夜になる."""
    return a.EventWhile(a.SetGameState(state.value), a.GameState(before.value))


@builder
def search_somewhere(what: a.Ref, actor: Actor) -> a.Action:
    """これによりカードを探した."""
    return a.Search(a.Zone("library"), what, actor=actor)


@builder
def set_life_total(value: a.Amount, amount: a.Amount, actor: Actor) -> a.Action:
    if not isinstance(value, a.Value) or value.name != "life_total" or amount == a.Product(2, a.ThatMuch()):
        raise Mismatch
    return a.SetLife(amount, actor=value.of)


@builder
def lose_amount(amount: a.Amount, actor: Actor) -> a.Action:
    """自分のライフの端数を切り上げた半分を失う."""
    require(isinstance(amount, a.Half) and getattr(amount.amount, "name", None) == "life_total")
    return a.LoseLife(amount, actor=actor)


@builder
def comes_off(what: a.Ref, source: Actor) -> a.Action:
    return a.Unattach(what, source)


@builder
def exchange_values(values: d.Thing, actor: Actor) -> a.Action:
    left, right = values.value
    require(left.name == right.name == "life_total")
    return a.Exchange("life_total", a.Together((left.of, right.of)), actor=actor)


@builder
def play_or_cast(what: a.Ref, source: Actor, actor: Actor) -> a.Action:
    """Before 2009 spells and abilities were "played" too."""
    qualities = getattr(what, "qualities", ())
    if isinstance(what, a.ThisAbility) or names_ability(qualities):
        require(source is None)
        return a.Activate(what, actor=actor)
    spell = a.Category("spell") in qualities or isinstance(what, (a.This, d.OwnName))
    return (a.Cast if spell else a.Play)(what, source, actor=actor)


@builder
def put_back(what: a.Ref, actor: Actor, manner: Manners) -> a.Action:
    """戻す with no place: in some order it is back on the library, and otherwise it recalls a move (戻されたカード)."""
    if any(getattr(way, "name", "").endswith("_order") for way in manner):
        return a.Reorder(what, actor=actor, manner=manner)
    return a.Move(what, a.Zone("anywhere"), back=True, actor=actor, manner=manner)


@builder
def caused_discard(what: a.Ref, cause: a.Ref, actor: Actor) -> a.Action:
    return a.Discard(what, actor=actor, manner=(a.CausedBy(cause),))


@builder
def caused_creation(what: a.Ref, cause: a.Ref, actor: Actor) -> a.Action:
    return a.Create(what, actor=actor, manner=(a.CausedBy(cause),))


@builder
def gain_each(what: a.Resource, actor: Actor) -> a.Effect:
    """1点のライフと{E}を得る."""
    match what:
        case a.AllResources((a.Life() as life, a.Counters() as counters)):
            return a.Steps((gain_life(life, actor), get_counters(counters, actor)))
    raise Mismatch
