"""The builders that other frames of verbs.toml name, where an action is more than its slots side by side."""

from typing import cast

from takusen import abilities as a
from takusen.abilities import terms
from takusen.compile import drafts as d
from takusen.compile.lowering.builders import Mismatch, builder, require
from takusen.compile.lowering.phrases.counters import get_counters
from takusen.compile.lowering.phrases.descriptions import qualities_of
from takusen.compile.lowering.phrases.distribution import Actor, Manners


def _amount(amount: a.Amount | None) -> a.Amount | None:
    return None if amount == d.UNCOUNTED else amount


@builder
def add_mana(what: a.Resource, pool: a.Zone | None, actor: Actor) -> a.Action:
    owner = pool and pool.owner
    return a.AddMana(what, actor=owner if owner and owner != d.Anaphor("oneself") else actor)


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


def _contest(what: a.Period | d.Deed) -> terms.Contest:
    return "game" if isinstance(what, a.Period) else cast("terms.Contest", what.name.removesuffix("_coin"))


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
    manner = () if deed.times is None else (a.Times(deed.times),)
    return a.KeywordAction(deed.name, what, deed.amount, deed.qualities, actor=actor, manner=manner)


@builder
def turn_into(what: a.Ref, description: object, actor: Actor) -> a.Action:
    match qualities_of(description):
        case (a.State("suspected"),):
            return a.KeywordAction("suspect", what, actor=actor)
        case (a.State("prepared" | "unprepared" as name),) if isinstance(actor, d.Unsaid):
            return a.BecomeState(name, actor=what)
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
    if isinstance(what, a.Selection) and isinstance(into, a.Selection):
        # A trigger looks at the permanent as it is afterwards (CR 603.10).
        return a.KeywordAction("transform", what.replace(qualities=(*what.qualities, *qualities_of(into))))
    require(isinstance(into, (d.OwnName, a.This)) or isinstance(qualities_of(into)[0], a.Named))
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
def win_it(actor: Actor) -> a.Action:
    """勝ったなら, of the clash or flip before."""
    return a.Win(cast("terms.Contest", ""), actor=actor)


@builder
def lose_it(actor: Actor) -> a.Action:
    return a.Lose(cast("terms.Contest", ""), actor=actor)


@builder
def game_turns(before: d.Thing, state: d.Thing) -> a.Event:
    """昼が夜になる."""
    return a.EventWhile(a.SetGameState(state.value), a.GameState(before.value))


@builder
def set_life_total(value: a.Amount, amount: a.Amount, actor: Actor) -> a.Action:
    if not isinstance(value, a.Value) or value.name != "life_total" or amount == a.Product(2, a.ThatMuch()):
        raise Mismatch
    return a.SetLife(amount, actor=value.of)


@builder
def lose_amount(amount: a.Amount, actor: Actor) -> a.Action:
    """自分のライフの端数を切り上げた半分を失う."""
    require(isinstance(amount, (a.Half, a.Quotient)) and getattr(amount.amount, "name", None) == "life_total")
    return a.LoseLife(amount, actor=actor)


@builder
def exchange_values(values: d.Thing, actor: Actor) -> a.Action:
    left, right = values.value
    require(left.name == right.name == "life_total")
    return a.Exchange("life_total", a.Together((left.of, right.of)), actor=actor)


@builder
def gain_each(what: a.Resource, actor: Actor) -> a.Effect:
    """1点のライフと{E}を得る."""
    match what:
        case a.AllResources((a.Life() as life, a.Counters() as counters)):
            return a.Steps((gain_life(life, actor), get_counters(counters, actor)))
    raise Mismatch


@builder
def exchange_life(value: a.Amount, other: Actor, actor: Actor) -> a.Action:
    """そのプレイヤーとライフ総量を交換する, and その両者はライフ総量を交換する."""
    match value:
        case a.Value("life_total", d.Anaphor("they" | "those") as pair) if other is None:
            return a.Exchange("life_total", pair, actor=actor)
    require(value == a.Value("life_total", a.Itself()))
    if other is None:
        return a.Exchange("life_total", d.Unsaid("player", subject=True), actor=a.You())
    require(isinstance(actor, d.Unsaid))
    return a.Exchange("life_total", a.Together((a.You(), other)), actor=a.You())


@builder
def pay_amount(amount: a.Amount, actor: Actor) -> a.Action:
    """あなたのライフの端数を切り上げた半分を支払う."""
    return a.Pay(a.Life(lose_amount(amount, actor).amount), actor=actor)  # type: ignore[attr-defined]


@builder
def becomes_attached(what: a.Ref, to: a.Ref) -> a.Action:
    return a.Attach(what, to)


@builder
def attack_on(actor: Actor, what: a.Ref, using: Actor = None) -> a.Action:
    """In そのプレイヤーに攻撃しているクリーチャーの… the player is the main verb's."""
    require(actor is not None and a.Itself() not in (actor, what, using))
    return a.Attack(what, using, actor=actor)


@builder
def choose_among(what: d.Description, actor: Actor) -> a.Action:
    """黒か赤を選ぶ."""
    match what.qualities:
        case (a.AnyOf(options),) if all(isinstance(option, a.Color) for option in options):
            return a.ChooseValue("color", what.qualities, actor=actor)
    raise Mismatch


@builder
def either_deed(first: d.Deed, joiner: str, others: d.Deed | d.Thing) -> d.Thing:
    require(joiner in ("か", "や", "または"))
    return d.Thing("deeds", (first, *(others.value if isinstance(others, d.Thing) else (others,))))


@builder
def perform_any(deeds: d.Thing, actor: Actor) -> a.Event:
    require(all(deed.sort == "deed" for deed in deeds.value))
    return a.AnyEvent(tuple(perform(deed, actor) for deed in deeds.value))


@builder
def choose_both(what: d.Thing, actor: Actor) -> a.Effect:
    first, second = what.value
    then = a.Choose(second, actor=actor) if isinstance(second, a.Ref) else choose_characteristic(second, actor)
    return a.Steps((choose_characteristic(first, actor), then))


@builder
def choose_ability(what: d.Abilities, actor: Actor) -> a.Effect:
    require(what.choice and isinstance(actor, d.Unsaid))
    return d.Offered(what.items)


@builder
def deed_times(times: a.Amount, deed: d.Deed) -> d.Deed:
    require(deed.name in ("investigate", "proliferate"))
    return deed._replace(times=times)


@builder
def measured_deed(amount: a.Amount, deed: d.Deed) -> d.Deed:
    require(deed.name in ("scry", "surveil") and deed.amount is None)
    return deed._replace(amount=amount)
