"""Real server processes on loopback, for tests and benchmarks."""

import http.client
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from werkzeug import Client, Request, Response

HOSTING_PAGE = Path(__file__).parents[2] / "docs/operators/hosting.md"


def hosting_example(language):
    return re.search(f"```{language}\n(.*?)```", HOSTING_PAGE.read_text("utf-8"), re.DOTALL)[1]


def environment_with(**settings):
    return {
        **{name: text for name, text in os.environ.items() if not name.startswith("DUNGEON_")},
        **{f"DUNGEON_{name.upper()}": str(value) for name, value in settings.items()},
    }


class Process:
    """Subclasses start it."""

    port = 0
    process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)

    def test_client(self, like=None):
        """Like Flask's, over HTTP; `like` is a client whose cookie it shares. No reply is a 502."""
        client = Client(Request.application(self._forward))
        if like:
            client.set_cookie("dungeon_owner", like.get_cookie("dungeon_owner").value)
        return client

    def _forward(self, request):
        with closing(self.connect()) as connection:
            try:
                body, headers = request.get_data(), dict(request.headers)
                connection.request(request.method, request.full_path, body, headers)
                reply = connection.getresponse()
                return Response(reply.read(), reply.status, reply.getheaders())
            except (ConnectionError, http.client.HTTPException):
                return Response(status=502)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class Server(Process):
    """`dungeon serve`."""

    def __init__(self, database_url, *, prelude="", command=None, **settings):
        """`prelude` is Python to run before serving; `command` is another installed `dungeon`."""
        program = f"{prelude}\nfrom webapp.cli import main; main()"
        self._command = [command] if command else [sys.executable, "-c", program]
        self.database_url = database_url
        self._environment = environment_with(**settings)

    def start(self):
        """A restart takes the same port."""
        command = [*self._command, "serve"]
        options = ["--port", str(self.port), "--database", self.database_url]
        self.process = subprocess.Popen(
            command + options, stdout=subprocess.PIPE, text=True, env=self._environment
        )
        greeting = self.process.stdout.readline()
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", greeting)[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Gunicorn(Process):
    """As the hosting page sets it up. Requests wait on its socket until a worker is ready."""

    def __init__(self, database_url, *options, **settings):
        self.database_url, self._options = database_url, options
        self._environment = environment_with(database_url=database_url, **settings)
        self._environment["MALLOC_ARENA_MAX"] = "1"

    def start(self):
        self._folder = tempfile.TemporaryDirectory()
        config, self._log = (Path(self._folder.name, name) for name in ("config.py", "log"))
        config.write_text(hosting_example("python"))
        with socket.create_server(("127.0.0.1", self.port)) as listener, self._log.open("w") as log:
            self.port, handle = listener.getsockname()[1], listener.fileno()
            options = ["--config", config, "--bind", f"fd://{handle}", *self._options]
            self.process = subprocess.Popen(
                [sys.executable, "-m", "gunicorn", *options],
                env=self._environment,
                pass_fds=[handle],
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    @property
    def log(self):
        return self._log.read_text()

    @property
    def workers(self):
        """Process ids, of every worker that it has started."""
        return [int(pid) for pid in re.findall(r"Booting worker with pid: (\d+)", self.log)]

    def kill(self):
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            if "PYTEST_CURRENT_TEST" in os.environ:
                print(self.log)
            self._folder.cleanup()
