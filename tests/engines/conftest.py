"""Firefox and WebKit, in real windows on a virtual screen. Nothing here is ever skipped."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.engines.window import Window
from tests.support.servers import Server


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is missing; .ci/engines installs it")


@contextmanager
def running(*command, port=None, **options):
    """With all its children, and not before it listens on `port`."""
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        deadline = time.monotonic() + 60
        while port and not is_open(port):
            assert process.poll() is None and time.monotonic() < deadline, f"{command[0]} failed"
            time.sleep(0.1)
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def firefox(stack, port, env):
    stack.enter_context(running(program("geckodriver"), f"--port={port}", port=port, env=env))
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    return options


def webkit(stack, port, env):
    browsers = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    inspector = free_port()
    target = f"127.0.0.1:{inspector}"
    browser = program(browsers[-1] if browsers else "MiniBrowser")
    inspected = env | {"WEBKIT_INSPECTOR_SERVER": target}
    stack.enter_context(running(browser, "--automation", port=inspector, env=inspected))
    driver = program("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}", f"--target={target}"
    stack.enter_context(running(*driver, port=port, env=env))
    return webdriver.WebKitGTKOptions()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('server') / 'studio.sqlite3'}") as started:
        yield started


@pytest.fixture(scope="session", params=[firefox, webkit])
def window(request, server):
    with ExitStack() as stack:
        screen = program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"
        display = stack.enter_context(running(*screen, stdout=subprocess.PIPE, text=True))
        env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        port = free_port()
        options = request.param(stack, port, env)
        driver = stack.enter_context(webdriver.Remote(f"http://127.0.0.1:{port}", options=options))
        driver.set_window_rect(0, 0, 1280, 900)
        yield Window(driver, server.url, env)
