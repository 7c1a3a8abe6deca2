"""What becomes of mana once it is made."""

from takusen import abilities as a
from takusen.english.durations import lasting
from takusen.english.manners import purpose
from takusen.english.voice import acts
from takusen.english.words import listed, words
from takusen.english.writer import CLASS, CLAUSES, PHRASES, YOU, Clause, Writer


@CLAUSES.of(a.ManaSpent)
def _spent(w: Writer, event: a.ManaSpent) -> Clause:
    return w.states(YOU, "spend", "this mana", purpose(w, event.on))


@PHRASES.of(a.Unspent)
def _unspent(w: Writer, mana: a.Unspent) -> str:
    return words("the amount of unspent", mana.color or "", "mana", w.whole(w.states(mana.player, "have")))


@CLAUSES.of(a.LoseMana)
def _lose(w: Writer, action: a.LoseMana) -> Clause:
    return acts(w, action, "lose", "all unspent mana")


@CLAUSES.of(a.KeepMana)
def _keep(w: Writer, effect: a.KeepMana) -> Clause:
    mana = words("unspent", effect.color or "", "mana")
    if effect.becomes:
        loss = w.whole(w.under("would").states(effect.player, "lose", mana))
        return lasting(w, effect, Clause(None, f"if {loss}, that mana becomes {effect.becomes} instead"))
    clause = w._replace(negated=True).states(effect.player, "lose", mana, "as steps and phases end", form=CLASS)
    return lasting(w, effect, clause)


@CLAUSES.of(a.ProduceInstead)
def _produce(w: Writer, effect: a.ProduceInstead) -> Clause:
    mana = w.phrase(effect.mana).removeprefix("one ")
    tapping = effect.tapping.map(lambda part: part.replace(count=1) if isinstance(part, a.Selection) else part)
    instead = words("instead of any other type", "and amount" * effect.only_one)
    return lasting(w, effect, Clause(None, f"if {w.statement(tapping)}, it produces {mana} {instead}"))


@CLAUSES.of(a.SpendOnX)
def _pay_x(w: Writer, effect: a.SpendOnX) -> Clause:
    spell = "" if effect.action in (a.Cast(a.This()), a.Activate(a.ThisAbility())) else purpose(w, effect.action)
    return lasting(w, effect, Clause(None, words("spend only", listed(effect.colors, "and/or"), "mana on X", spell)))
