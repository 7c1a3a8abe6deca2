"""How takusen's own files begin, so that one that lies among card files is not taken for cards."""

import re

_OPENINGS = {
    "convert": r'\[?\s*\{\s*"schema":\s*\d+,\s*"name":',
    "lint": r'\[\s*\{\s*"rule":\s*"[a-z-]+",\s*"severity":'
    r"|set,collector_number,name,printed_name,face,rule,severity,"
    r"|::(?:error|warning|notice) title="
    r"|(?:.*: )?(?:error|warning|info)\[[a-z-]+\]\r?\n  \S"
    r"|\d+  (?:error|warning|info) +[a-z-]+\r?\n"
    r"|--- (.*)\n\+\+\+ \1\n@@ "
    r'|\{\s*"\$schema":[^{]*\[\s*\{\s*"tool":\s*\{\s*"driver":\s*\{\s*"name":\s*"takusen"',
    "lint --update-baseline": r'\{\s*"version":\s*\d+,\s*"findings":',
    "coverage": r'\{\s*"schema":\s*\d+,\s*"total":|set +released +faces +compiled ',
    "diff": r'\{\s*"schema":\s*\d+,\s*"summary":|No differences\.\s*\Z|[A-Z][a-z ]+ \([\d,]+\)\r?\n  \S',
    "search": r'\{\s*"total":\s*\d+,\s*"wordings":|(?:Commonest wording|よく使われる表現)\r?\n +\d',
    "schema": r'\{\s*"\$schema":\s*"[^"]*",\s*"title":\s*"takusen ',
}
_PATTERNS = {command: re.compile(opening) for command, opening in _OPENINGS.items()}


def command_that_wrote(head: str) -> str | None:
    """The takusen command whose output begins as `head` does, if any."""
    start = head[:4096].lstrip("\ufeff").lstrip()
    return next((command for command, pattern in _PATTERNS.items() if pattern.match(start)), None)
