"""The things that fit a description."""

from collections.abc import Iterable

from takusen import abilities as a
from takusen.game.queries import history, refs
from takusen.game.state.objects import Thing
from takusen.game.state.scope import Scope, objects
from takusen.game.support import checks
from takusen.game.support.registry import QUALITIES, REFS
from takusen.game.support.tables import anything

_DEPARTURES = (a.Die, a.Leave, a.Move, a.Exile, a.Sacrifice, a.Destroy, a.Discard, a.Mill)


@REFS.handles(a.Selection, qualities=QUALITIES, count=anything, label=anything)
def _selection(scope: Scope, selection: a.Selection) -> Iterable[Thing]:
    among = next((quality for quality in selection.qualities if type(quality) is a.Among), None)
    pool = refs.known(scope, among.of) if among else refs.things_in(scope, refs.habitat(selection))
    if not among and (past := _deed(selection)):
        pool = [*pool, *_departed(scope, past, refs.habitat(selection))]
    found = [thing for thing in pool if refs.satisfies(scope, selection, thing)]
    for order in (quality for quality in selection.qualities if type(quality) is a.StartingWith):
        found = sorted(found, key=refs.players(scope, order.player).__contains__, reverse=True)
    if selection.label is not None:
        scope.bound[selection.label] = found
    return found


def _deed(selection: a.Selection) -> a.Happened | None:
    """What the things have been through, unless the words also want them to be somewhere now."""
    for quality in selection.qualities:
        if type(quality) is a.Such and type(quality.that) is a.Happened:
            is_here = any(isinstance(other, a.ControlledBy | a.InZone) for other in selection.qualities)
            return quality.that if isinstance(quality.that.event, _DEPARTURES) or not is_here else None
    return None


def _departed(scope: Scope, past: a.Happened, places: frozenset[str]) -> Iterable[Thing]:
    """CR 608.2i: a creature that died this turn counts, though it is nowhere now. Each event shows it only once."""
    found: list[Thing] = []
    for event in history.sought(scope, past):
        subject = event.new if event.new and event.new.zone in places else event.what
        found += (item for item in objects((subject, event.actor, event.to)) if item.gone and item.zone in places)
    return dict.fromkeys(found)


QUALITIES.handles(a.StartingWith, player=checks.every)(lambda _scope, _node, _thing: True)
