"""nginx on loopback, with the hosting page's example and a certificate of its own."""

import http.client
import shutil
import socket
import ssl
import subprocess

import pytest

from tests.support.servers import Process, hosting_example
from tests.support.waiting import wait_until

_AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log main.log;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    %s
}
"""


class Nginx(Process):
    def __init__(self, folder, upstream, changes=None):
        self._program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
        if not self._program or not shutil.which("openssl"):
            pytest.skip("needs nginx and openssl")
        self.folder, self._upstream, self._changes = folder, upstream, changes or {}

    def start(self):
        self.port, self.plain_port = _free_ports()
        example = hosting_example("nginx")
        for old, new in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "127.0.0.1:8000": f"127.0.0.1:{self._upstream.port}",
            "/etc/ssl/dungeon": str(self.folder),
            "/var/log/nginx": str(self.folder),
            **self._changes,
        }.items():
            example = example.replace(old, new)
        (self.folder / "nginx.conf").write_text(_AROUND % example)
        self._make_certificate()
        command = [self._program, "-p", self.folder, "-c", "nginx.conf", "-e", "main-error.log"]
        self.process = subprocess.Popen(command)
        # It writes this file once it listens.
        wait_until(lambda: (self.folder / "nginx.pid").exists() or self.process.poll())
        assert self.process.poll() is None, self.log
        return self

    def connect(self):
        context = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return http.client.HTTPSConnection("127.0.0.1", self.port, timeout=60, context=context)

    @property
    def log(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))

    def kill(self):
        self.process.terminate()
        self.process.wait()

    def _make_certificate(self):
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
            "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 "
            "-keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(command.split(), cwd=self.folder, check=True, capture_output=True)


def _free_ports():
    address = "127.0.0.1", 0
    with socket.create_server(address) as first, socket.create_server(address) as second:
        return first.getsockname()[1], second.getsockname()[1]
