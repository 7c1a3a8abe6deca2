"""Walks the ability objects to drive an engine of your own, which here knows only life and cards."""

from takusen import Face, compile_face
from takusen import abilities as a

player = {"life": 20, "hand": 0}
stack: list[tuple[a.Effect, ...]] = []


def carry_out(effects: tuple[a.Effect, ...]) -> None:
    for effect in effects:
        match effect:
            case a.Steps(inner) | a.May(a.You(), inner):
                carry_out(inner)
            case a.Pay(a.Life(int(points)), actor=a.You()):
                player["life"] -= points
            case a.Draw(a.Selection(count=int(cards)), actor=a.You()):
                player["hand"] += cards
            case a.IfYouDo(action, then):  # そうしたなら: in the same resolution
                carry_out(action + then)
            case a.ReflexiveTrigger(action, later):  # そうしたとき: a new object on the stack
                carry_out(action)
                stack.append(later)
            case _:
                raise NotImplementedError(effect.kind)


text = "あなたは2点のライフを支払ってもよい。そうしたとき、カード2枚を引く。"
stack += [
    spell.effects for spell in compile_face(Face(text=text, types=("sorcery",))).abilities if isinstance(spell, a.Spell)
]
while stack:
    carry_out(stack.pop())
    print(player, f"{len(stack)} on the stack")
