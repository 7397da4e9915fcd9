"""A real server process on loopback, for tests and benchmarks."""

import os
import re
import subprocess
import sys


class Server:
    def __init__(self, database_url, *, prelude="", command=None, **settings):
        """`prelude` is Python to run before serving; `command` is another installed `dungeon`."""
        program = f"{prelude}\nfrom webapp.cli import main; main()"
        self._command = [command] if command else [sys.executable, "-c", program]
        self.database_url = database_url
        self.port = 0
        self._environment = {
            **{name: text for name, text in os.environ.items() if not name.startswith("DUNGEON_")},
            **{f"DUNGEON_{name.upper()}": str(value) for name, value in settings.items()},
        }
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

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

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
