"""`takusen serve`: the translator's workbench, in the browser."""

import errno
import logging
import socket
import threading
import webbrowser
from pathlib import Path

import click
from waitress.server import create_server

from takusen.cards.options import Options
from takusen.cli.inputs import CARD_PATH, CardInput, input_options
from takusen.cli.lint_options import Checks, check_options
from takusen.cli.terminal import Failure, clean_exit, say
from takusen.language import Words
from takusen.lint.rules import RULES
from takusen.search import Index
from takusen.workbench import MAX_FILE_BYTES, Desk, create_app

_LOOPBACK = "127.0.0.1"
# A browser keeps edits by port, so it is the same from one run to the next.
_PORTS = range(8603, 8623)
_READY = Words("The workbench is open. Ctrl-C stops it.", "ワークベンチを開きました。Ctrl-C で終了します。")


def _listening(port: int | None) -> socket.socket:
    ports = _PORTS if port is None else [port]
    for number in ports:
        try:
            return socket.create_server((_LOOPBACK, number))
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
    raise Failure(f"cannot listen on port {ports[0]}: {cause}; name another with --port")


@click.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--search", multiple=True, type=CARD_PATH, metavar="FILE", help="Cards to search.  [default: FILE]")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 for any.  [default: 8603, or the next]")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@check_options
@input_options
@clean_exit()
def command(
    file: Path | None, search: tuple[Path, ...], port: int | None, no_browser: bool, checks: Checks, source: CardInput
) -> None:
    """Open a page that checks Japanese text against its English as you type.

    With FILE, or a file dropped on the page, step through its cards, edit them and download the corrected file. FILE
    itself is never changed. Only this computer can reach the page.
    """
    rules = [RULES[name] for name in checks.rules]
    desk = Desk(rules, checks.language, checks.english(source), None if file else source.options)
    if file:
        desk.give(source.document(file))
    if search:
        desk.official = Index(CardInput(Options()).read(search))
    source.say_skipped()
    desk.warm_up()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with _listening(port) as listener:
        address = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        click.echo(address)
        say(_READY.of(checks.language))
        if not no_browser:
            # A browser in the terminal would hold this thread.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        create_server(create_app(desk), sockets=[listener], threads=1, max_request_body_size=MAX_FILE_BYTES).run()
