"""A fault that several printings share, as one."""

from collections.abc import Iterable
from typing import NamedTuple

from takusen.lint.finding import Finding


class Shared(NamedTuple):
    first: Finding
    others: list[Finding]

    @property
    def sets(self) -> list[str]:
        return list(dict.fromkeys(finding.set for finding in (self.first, *self.others) if finding.set))

    @property
    def other_printings(self) -> str:
        """As `abc 12, xyz 3`; a record with no set goes by its place in its file."""
        return ", ".join(filter(None, (finding.printing or finding.place for finding in self.others)))


def shared(findings: Iterable[Finding]) -> list[Shared]:
    """In the order of each fault's first printing."""
    groups: dict[object, Shared] = {}
    for number, finding in enumerate(findings):
        fault = finding.name, finding.face, finding.rule, finding.problem, finding.consequence, finding.ability
        # The same fault twice on one printing is two faults.
        key = (*fault, finding.span.start - finding.ability_span.start, finding.english_ability)
        group = groups.get(key)
        if group and (finding.printing, finding.place) != (group.first.printing, group.first.place):
            group.others.append(finding)
        else:
            groups[number if group else key] = Shared(finding, [])
    return list(groups.values())
