import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """It skips without Chromium, unless TAKUSEN_BROWSER says that it must be there."""
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        (pytest.fail if os.environ.get("TAKUSEN_BROWSER") else pytest.skip)("needs chromium and chromedriver")
    from selenium import webdriver

    options, downloads = webdriver.ChromeOptions(), tmp_path_factory.mktemp("downloads")
    options.binary_location = chromium
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    flags += " disable-sync disable-dev-shm-usage window-size=1400,900"
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chrome:
        chrome.downloads = downloads
        yield chrome


@pytest.fixture(scope="module")
def serve():
    """Starts `takusen serve` with some arguments, and gives the page's address."""
    with ExitStack() as servers:

        def started(*arguments):
            command = [sys.executable, "-m", "takusen", "serve", "--no-browser", "--isolated", "--port", "0"]
            server = subprocess.Popen([*command, *map(str, arguments)], stdout=subprocess.PIPE, text=True)
            servers.enter_context(server)
            servers.callback(server.terminate)
            return server.stdout.readline().strip()

        yield started
