"""Actions that were spelt out before they had a name, and words that add nothing to an action."""

from takusen import abilities as a
from takusen.compile.passes.canonicalise.rewrites import Site, rewrites, same_player

_ADDITIONAL, _MUTUALLY = a.Way("additional"), a.Way("mutually")
_SYMBOLS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G", "colorless": "C"}


@rewrites(a.Move)
def _mill(move: a.Move, site: Site) -> a.Node | None:
    """ライブラリーの一番上からカード3枚を墓地に置く is 切削する (CR 701.17a)."""
    match move:
        case a.Move(
            a.Selection((a.Category("card"),)) as cards, a.Zone("graveyard", into), a.Zone("library", owner, "top", 1)
        ) if not move.manner and (into in (None, owner) or isinstance(into, a.OwnerOf)):
            if same_player(move.actor, owner) and not _is_recalled(site):
                return a.Mill(cards, actor=move.actor)
    return None


@rewrites(a.Mill)
def _from_the_library(mill: a.Mill, site: Site) -> a.Node | None:
    match mill.what:
        case a.Selection((a.Category("card") as card, a.InZone(a.Zone("library", owner, "top")))) as cards:
            return mill.replace(what=cards.replace(qualities=(card,))) if same_player(mill.actor, owner) else None
    return None


def _is_recalled(site: Site) -> bool:
    """これにより墓地に置かれたカード asks for the move by its name."""
    for node in (node for ability in site.abilities for node in ability.walk()):
        match node:
            case a.Affected("move") | a.Outcome("move") | a.Happened(a.Move(), this_way=True):
                return True
            case a.ReflexiveTrigger(event=a.Move()):
                return True
    return False


@rewrites(a.Exile)
def _whole_graveyard(exile: a.Exile, site: Site) -> a.Node | None:
    """墓地からすべてのカードを追放する is 墓地を追放する."""
    match exile:
        case a.Exile(a.Selection((a.Category("card"),), a.All(), None), a.Zone("graveyard", a.Ref(), None) as zone):
            return exile.replace(what=zone, source=None)
    return None


@rewrites(a.Move)
def _own_hand(move: a.Move, site: Site) -> a.Node | None:
    """The owner of a card in your graveyard is you (CR 400.3)."""
    match move:
        case a.Move(_, a.Zone("hand", a.OwnerOf(a.Itself())) as hand, a.Zone("graveyard", a.You())):
            return move.replace(to=hand.replace(owner=a.You()))
        case a.Move(a.Targeted() | a.Bound() as card, a.Zone("hand", a.OwnerOf(a.Itself())) as hand, None):
            return move.replace(to=hand.replace(owner=a.You())) if _is_yours(site.antecedent(card), site) else None
    return None


def _is_yours(cards: a.Node | None, site: Site) -> bool:
    """They are described as in your graveyard, or were searched for in your library."""
    searches = (search for ability in site.abilities for search in ability.find_all(a.Search))
    return isinstance(cards, a.Selection) and (
        a.InZone(a.Zone("graveyard", a.You())) in cards.qualities
        or any(search.what is cards and search.source == a.Zone("library", a.You()) for search in searches)
    )


@rewrites(a.Move)
def _owners_library(move: a.Move, site: Site) -> a.Node | None:
    """A permanent goes to its owner's library, whichever is named (CR 400.3)."""
    match move, site.antecedent(move.what):
        case a.Move(a.Targeted(), a.Zone("library", a.You()) as library, None), a.Selection(qualities):
            if qualities and {*map(type, qualities)} <= {a.Type, a.Subtype, a.Color, a.State, a.Not}:
                return move.replace(to=library.replace(owner=a.OwnerOf(a.Itself())))
    return None


@rewrites(a.SetState)
def _tapping(setting: a.SetState, site: Site) -> a.Node | None:
    """タップ状態にする is タップする (CR 701.26a)."""
    action = {"tapped": a.Tap, "untapped": a.Untap}.get(setting.name)
    return action(setting.what, actor=setting.actor, manner=setting.manner) if action else None


@rewrites(a.Modify)
def _this_turn(modify: a.Modify, site: Site) -> a.Node | None:
    """A boost for this turn ends with those that last until end of turn (CR 514.2)."""
    match modify:
        case a.Modify(changes=(a.Boost(),), duration=a.During(a.Period("turn", None, "this") as turn)):
            return modify.replace(duration=a.UntilEnd(turn))
    return None


@rewrites(a.AnyMana)
def _symbols(mana: a.AnyMana, site: Site) -> a.Node | None:
    """緑マナ2点 is {G}{G}."""
    match mana:
        case a.AnyMana(int(amount), color, None, ()) if color in _SYMBOLS and 0 < amount < 5:
            return a.Mana((_SYMBOLS[color],) * amount)
    return None


@rewrites(a.AddMana)
def _colorless_mana(addition: a.AddMana, site: Site) -> a.Node | None:
    """A number among the mana that is added is that much colourless mana (CR 106.10)."""
    mana = _colorless(addition.what)
    return None if mana is addition.what else addition.replace(what=mana)


def _colorless(mana: a.Resource) -> a.Resource:
    if isinstance(mana, (a.OneResource, a.AllResources)):
        return mana.map(_colorless)
    if not isinstance(mana, a.Mana) or not any(map(_is_small_number, mana.symbols)):
        return mana
    symbols = ("C" * int(symbol) if _is_small_number(symbol) else (symbol,) for symbol in mana.symbols)
    return mana.replace(symbols=tuple(symbol for run in symbols for symbol in run))


def _is_small_number(symbol: str) -> bool:
    return len(symbol) == 1 and symbol in "123456789"


@rewrites(a.Triggered)
def _additional_mana(trigger: a.Triggered, site: Site) -> a.Node | None:
    """Mana that tapping for mana triggers comes beside the land's own, whether or not the text says 追加で."""
    match trigger:
        case a.Triggered(a.Tap(manner=(a.Way("for_mana"),)), (a.AddMana(mana, manner=()) as addition,)):
            if getattr(mana, "color", None) != "produced":
                return trigger.replace(effects=(addition.replace(manner=(_ADDITIONAL,)),))
    return None


@rewrites(a.KeywordAction)
def _amass_zombies(action: a.KeywordAction, site: Site) -> a.Node | None:
    """CR 701.47d."""
    if action.name == "amass" and action.amount is not None and not action.qualities:
        return action.replace(qualities=(a.Subtype("Zombie"),))
    return None


@rewrites(a.Create)
def _created_under_control(create: a.Create, site: Site) -> a.Node | None:
    """The player who creates a token is the one under whose control it enters (CR 111.2)."""
    control = next((way for way in create.manner if isinstance(way, a.UnderControl)), None)
    if control is None or not isinstance(create.what, a.Token):
        return None
    others = tuple(way for way in create.manner if way is not control)
    if same_player(create.actor, control.player):
        return create.replace(manner=others)
    if create.actor == a.You() and isinstance(control.player, a.Targeted):
        return create.replace(actor=control.player, manner=others)
    return None


@rewrites(a.Search)
def _searched_cards(search: a.Search, site: Site) -> a.Node | None:
    """Only cards are searched for (CR 701.23a), whether or not the text says カード."""
    what = search.what
    if (
        isinstance(what, a.Selection)
        and what.qualities
        and {*map(type, what.qualities)} <= {a.Supertype, a.Type, a.Subtype}
    ):
        return search.replace(what=what.replace(qualities=(*what.qualities, a.Category("card"))))
    return None


@rewrites(a.Search)
def _mutually_alike(search: a.Search, site: Site) -> a.Node | None:
    """In 互いに共通の土地タイプを持つ, 互いに only repeats 共通の."""
    if _MUTUALLY in search.manner and any(likeness.other is None for likeness in search.find_all(a.Shares)):
        return search.replace(manner=tuple(way for way in search.manner if way != _MUTUALLY))
    return None


@rewrites(a.Modify)
def _base_size(modify: a.Modify, site: Site) -> a.Node | None:
    """1/1である sets base power and toughness (CR 613.4b)."""
    for index, change in enumerate(modify.changes):
        match change:
            case a.Become((a.Size(power, toughness),), None, ()):
                changes = (*modify.changes[:index], a.SetSize(power, toughness), *modify.changes[index + 1 :])
                return modify.replace(changes=changes)
    return None


@rewrites(a.Discard)
def _from_the_hand(discard: a.Discard, site: Site) -> a.Node | None:
    """A player discards from their own hand (CR 701.9a), so 手札のカード says no more than カード."""
    match discard.what:
        case a.Selection((*sort, a.InZone(a.Zone("hand", owner))), int()) as cards if owner in (None, discard.actor):
            return discard.replace(what=cards.replace(qualities=tuple(sort)))
    return None


@rewrites(a.Activate)
def _activated_ability(activation: a.Activate, site: Site) -> a.Node | None:
    """No other ability is activated (CR 602.1), so one who activates an ability need not say which sort."""
    match activation.what:
        case a.Selection((a.Category("activated_ability"), a.AbilityOf() as source), 1) as ability:
            return activation.replace(what=ability.replace(qualities=(a.Category("ability"), source)))
    return None


@rewrites(a.DealDamage)
def _each_and_each(damage: a.DealDamage, site: Site) -> a.Node | None:
    """Damage is dealt to 各クリーチャーと各プレインズウォーカー, not to one description of both."""
    match damage.to:
        case a.Selection((a.AnyOf(sorts),), a.All(), None) if all(isinstance(sort, a.Type) for sort in sorts):
            return damage.replace(to=a.Together(tuple(a.Selection((sort,), a.All()) for sort in sorts)))
    return None


@rewrites(a.Can)
def _additional_block(permission: a.Can, site: Site) -> a.Node | None:
    """Blocks are declared in each combat, whether or not the text says 各戦闘で."""
    match permission:
        case a.Can(a.Block(manner=(a.Way("additional"),)), duration=None):
            return permission.replace(duration=a.During(a.Period("combat")))
    return None


@rewrites(a.Prevent)
def _shielded(prevention: a.Prevent, site: Site) -> a.Node | None:
    """All the damage to AやB is all the damage to AとB."""
    match prevention:
        case a.Prevent(a.DealDamage(a.OneOf((a.You(), a.Selection(count=None))) as either) as damage, None):
            return prevention.replace(damage=damage.replace(to=a.Together(either.options)))
    return None


@rewrites(a.Modify, a.Except)
def _other_types(whole: a.Modify | a.Except, site: Site) -> a.Node | None:
    """土地であり、他のすべてのカード・タイプを失う is one change of types, so that the new ones stay."""
    becoming = [change for change in whole.changes if isinstance(change, a.Become)]
    match becoming:
        case [first, a.Become((a.Not(a.Every()), *_)) as loss] | [a.Become((a.Not(a.Every()), *_)) as loss, first]:
            both = first.replace(qualities=first.qualities + loss.qualities)
            return whole.replace(changes=tuple(both if c is first else c for c in whole.changes if c is not loss))
    return None


@rewrites(a.Look, a.Reveal, a.Exile)
def _cards_from_the_top(action: a.Look | a.Reveal | a.Exile, site: Site) -> a.Node | None:
    """ライブラリーの一番上から3枚 is カード3枚."""
    match action.what, action.source:
        case a.Selection(()) as cards, a.Zone("library"):
            return action.replace(what=cards.replace(qualities=(a.Category("card"),)))
    return None


@rewrites(a.RollDice, a.FlipCoin, a.Copy)
def _once(action: a.Action, site: Site) -> a.Node | None:
    """d6を1回振る is d6を振る."""
    return action.replace(manner=()) if action.manner == (a.Times(1),) else None
