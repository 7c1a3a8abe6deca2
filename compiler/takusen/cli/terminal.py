"""Messages for the user, and the ways in which a command ends."""

import os
import re
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path

import click

from takusen.cards import CardFileError

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def say(message: str) -> None:
    """One line on standard error."""
    print(printable(message), file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Failure(click.ClickException):
    """The command cannot do its job: one line and exit status 2."""

    exit_code = 2

    def format_message(self) -> str:
        return printable(self.message)


@contextmanager
def clean_exit() -> Iterator[None]:
    """Decorates a command, so that what stops it from outside gives a message or silence and never a traceback."""
    # Python has None for a stream that the caller has closed.
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    # As an exception, termination unwinds through the removal of a half-written file.
    previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
        sys.stdout.flush()
    except CardFileError as error:
        raise Failure(str(error)) from None
    except BrokenPipeError:
        # Python flushes standard output once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except KeyboardInterrupt:
        say("Interrupted.")
        sys.exit(130)
    except BrokenExecutor:
        raise Failure("a worker process was killed; if memory is short, try --jobs 1") from None
    finally:
        signal.signal(signal.SIGTERM, previous)
