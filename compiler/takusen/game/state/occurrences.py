"""What happens in a game (CR 700.1): the log's entries, and what triggers and replacements are tested against."""

from msgspec import Struct

from takusen.game.state.objects import GameObject, Seat, Thing


class Occurrence(Struct, eq=False):
    """One event about one thing. The same record describes an event that is only proposed."""

    kind: str
    """The `kind` of the action's node, a keyword action's name, or `begin`, `resolve`, `fizzle`, `trigger`."""
    actor: Thing | None = None
    what: Thing | None = None
    """For a zone change, the object as it was."""
    to: Thing | None = None
    amount: int | None = None
    name: str | None = None
    """The step, the kind of counter, the state or the mana."""
    origin: str | None = None
    destination: str | None = None
    new: GameObject | None = None
    """What `what` has become."""
    tags: tuple[str, ...] = ()
    turn: int = 0
    step: str = ""
    active: Seat | None = None
    cause: GameObject | None = None
    """The spell or ability whose effect it was."""

    def __str__(self) -> str:
        words = (
            self.actor and f"{self.actor}:",
            self.kind.replace("_", " "),
            self.amount,
            self.name and self.name.replace("_", " "),
            self.what,
            self.to and f"-> {self.to}",
            self.destination and f"({self.origin or 'nowhere'} -> {self.destination})",
            self.tags and f"[{', '.join(self.tags)}]",
        )
        return " ".join(str(word) for word in words if word or word == 0)
