"""Each family as a closed union, so that a type checker can tell that a `match` leaves no node out."""

from typing import overload

from takusen import abilities as a

# fmt: off
KnownAction = (
    a.Activate | a.AddMana | a.Attach | a.Attack | a.BeBlocked | a.BecomeLevel | a.BecomeState | a.Block | a.Cast
    | a.Choose | a.ChooseAnchor | a.ChooseValue | a.Copy | a.Counter | a.Create | a.DealDamage | a.Destroy | a.Die
    | a.Dig | a.Discard | a.Draw | a.Enter | a.Exchange | a.Exile | a.ExtraPeriod | a.Fight | a.FlipCoin | a.GainLife
    | a.GetCounters | a.GetEmblem | a.KeywordAction | a.Leave | a.Look | a.Lose | a.LoseControl | a.LoseLife | a.Mill
    | a.LoseMana | a.Move | a.MoveCounters | a.Multiply | a.Pay | a.Play | a.PutCounters | a.RemoveCounters | a.Reorder
    | a.Retarget | a.Reveal | a.RollDice | a.Sacrifice | a.Search | a.Separate | a.SetGameState | a.SetLife
    | a.SetState | a.Shuffle | a.Skip | a.Tap | a.Targets | a.Trigger | a.Unattach | a.Untap | a.Vote | a.Win
)
KnownContinuous = (
    a.AdditionalCost | a.AlternativeCost | a.As | a.Can | a.Cant | a.CastOnly | a.CombatCost | a.CostChange | a.Doesnt
    | a.HandSize | a.Modify | a.Must | a.Prevent | a.Redirect | a.Replace | a.Rule | a.Unpreventable
    | a.ControlPlayer | a.KeepMana | a.SpendOnX | a.ProduceInstead
)
KnownAbility = (
    a.Activated | a.Chapter | a.ClassLevel | a.Keyword | a.Requirement | a.Spell | a.Static | a.Triggered
    | a.Unsupported
)
KnownEffect = (
    KnownAction | KnownContinuous | a.DelayedTrigger | a.Either | a.ForEach | a.If | a.IfYouDo | a.IfYouDont
    | a.LinkedTrigger | a.May | a.MayEnd | a.Modal | a.ReflexiveTrigger | a.Repeat | a.Results | a.Steps | a.Unless
    | a.Unsupported
)
KnownEvent = (
    KnownAction | a.AnyEvent | a.Beginning | a.EventWhile | a.ManaSpent | a.NthTime | a.Prevented | a.StateReached
    | a.Unsupported
)
KnownCost = KnownAction | a.Either | a.Loyalty | a.Steps | a.TapSymbol | a.Unsupported | a.UntapSymbol
KnownCondition = (
    a.Able | a.After | a.AllConditions | a.AnyCondition | a.AsCast | a.Before | a.Commonest | a.Compare | a.Controls
    | a.During | a.EachInDeck | a.Exists | a.GameState | a.Happened | a.Happening | a.Is | a.Negation | a.Unsupported
    | a.WinsVote
)
KnownDuration = a.During | a.Until | a.UntilEnd | a.UntilEvent | a.While
KnownRef = (
    a.Affected | a.Attached | a.Bound | a.ControllerOf | a.EachValue | a.Granter | a.Itself | a.Linked | a.OneOf
    | a.OwnerOf | a.Pile | a.Rest | a.Role | a.Selection | a.Targeted | a.This | a.ThisAbility | a.Together | a.Token
    | a.Unsupported | a.You | a.Zone
)
KnownQuality = (
    a.AbilityOf | a.AllOf | a.Among | a.AnyOf | a.AtRandom | a.AttachedTo | a.Category | a.Chosen | a.Color
    | a.ControlledBy | a.DidSo | a.Distinct | a.Every | a.Extremal | a.HasAbility | a.HasCounters | a.HasValue
    | a.InZone | a.KickedWith | a.MostVotes | a.Named | a.Next | a.Not | a.OfChoice | a.OfKeyword | a.OpponentOf
    | a.Ordinal | a.Other | a.OwnedBy | a.PairedWith | a.Predefined | a.Shares | a.Size | a.Some | a.StartingWith
    | a.State | a.Subtype | a.Such | a.Supertype | a.Total | a.Type
)
KnownQuantity = (
    a.All | a.AnyNumber | a.AtLeast | a.AtMost | a.Between | a.ChosenNumber | a.ColorsSpent | a.Count | a.CountersOn
    | a.Devotion | a.Difference | a.Exactly | a.ExtraTargets | a.Extreme | a.Half | a.Kinds | a.Larger | a.LargestGroup
    | a.LessThan | a.MoreThan | a.Most | a.Outcome | a.Parity | a.Product | a.Quotient | a.Resolutions | a.Spent | a.Sum
    | a.Symbols | a.Tally | a.Than | a.ThatMuch | a.TheDifference | a.TheLast | a.TimesKicked | a.Unspent | a.UpTo
    | a.Utmost | a.Value | a.Variable | a.Votes | a.WhenCast
)
KnownResource = (
    a.AllResources | a.AnyMana | a.CostOf | a.Counters | a.Life | a.Mana | a.OneResource | a.SameCounters | a.ThatKind
)
KnownManner = (
    a.AsCopy | a.AsThough | a.AttachedOnto | a.Attacking | a.Blocking | a.CausedBy | a.Except | a.InOrderTo | a.Lasting
    | a.Paying | a.Times | a.UnderControl | a.Way | a.WithCounters | a.Without
)
KnownChange = (
    a.Become | a.BecomeCopy | a.Boost | a.Control | a.Gain | a.GainFrom | a.LoseAbilities | a.LoseThisAbility
    | a.CantHave | a.ChangeText | a.Scale | a.SetSize | a.SwitchSize
)
KnownLimit = a.Frequency | a.OnlyIf | a.OpenTo | a.Timing


@overload
def known(node: a.Action) -> KnownAction: ...
@overload
def known(node: a.Continuous) -> KnownContinuous: ...
@overload
def known(node: a.Ability) -> KnownAbility: ...
@overload
def known(node: a.Effect) -> KnownEffect: ...
@overload
def known(node: a.Event) -> KnownEvent: ...
@overload
def known(node: a.Cost) -> KnownCost: ...
@overload
def known(node: a.Condition) -> KnownCondition: ...
@overload
def known(node: a.Duration) -> KnownDuration: ...
@overload
def known(node: a.Ref) -> KnownRef: ...
@overload
def known(node: a.Quality) -> KnownQuality: ...
@overload
def known(node: a.Quantity) -> KnownQuantity: ...
@overload
def known(node: a.Resource) -> KnownResource: ...
@overload
def known(node: a.Manner) -> KnownManner: ...
@overload
def known(node: a.Change) -> KnownChange: ...
@overload
def known(node: a.Limit) -> KnownLimit: ...
def known(node: a.Node) -> a.Node:
    """The same node, typed as the union of its family: `match known(effect): … case other: assert_never(other)`."""
    return node
# fmt: on
