"""Messages for the user, and the ways in which a command ends."""

import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

import click

from takusen.cards import CardFileError
from takusen.report.controls import printable
from takusen.settings import SettingsError

_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK") if hasattr(signal, name)]
_drafts: set[Path] = set()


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
def removed_at_exit(draft: Path) -> Iterator[Path]:
    """A file that is gone when the block ends, or when a signal ends the process before that."""
    _drafts.add(draft)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)
        _drafts.discard(draft)


def _end_at_once(number: int, _frame: FrameType | None) -> None:
    """Nothing is awaited: the workers end when they see that their parent has."""
    try:
        for draft in _drafts:
            draft.unlink(missing_ok=True)
    finally:
        os._exit(128 + number)


def _interrupt(_number: int, _frame: FrameType | None) -> None:
    """The first Ctrl-C unwinds, so that standard output ends with a whole line."""
    signal.signal(signal.SIGINT, _end_at_once)
    raise KeyboardInterrupt


@contextmanager
def _answering_signals() -> Iterator[None]:
    handlers = {signal.SIGINT: _interrupt} | dict.fromkeys(_ENDINGS, _end_at_once)
    # A signal that nohup or a shell's & has set to be ignored stays so.
    wanted = [number for number in handlers if signal.getsignal(number) != signal.SIG_IGN]
    previous = {number: signal.signal(number, handlers[number]) for number in wanted}
    try:
        yield
    finally:
        for number, handler in previous.items():
            if signal.getsignal(number) is handlers[number]:
                signal.signal(number, handler)


@contextmanager
def clean_exit() -> Iterator[None]:
    """Decorates a command, so that what stops it from outside gives a message or silence and never a traceback."""
    # Python has None for a stream that the caller has closed.
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    try:
        with _answering_signals():
            yield
            sys.stdout.flush()
    except (CardFileError, SettingsError) as error:
        raise Failure(str(error)) from None
    except BrokenPipeError:
        # Python flushes standard output once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except KeyboardInterrupt:
        say("Interrupted.")
        sys.exit(130)
    except MemoryError:
        raise Failure("memory ran out; give fewer files at once, or try --jobs 1") from None
    except BrokenExecutor:
        raise Failure("a worker process was killed; if memory is short, try --jobs 1") from None
