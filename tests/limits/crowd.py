"""Plays a game while hundreds of idle and slow clients hold connections, and open them again when they are closed.

All of it is on loopback. With --nginx, it goes through packaging/nginx.conf and Debian's own settings.
"""
import argparse
import http.client
import random
import re
import resource
import shutil
import socket
import ssl
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))
from support.program import PATIENCE, Client, Game, Program  # noqa: E402

EXAMPLE = Path(__file__).resolve().parents[2] / "packaging/nginx.conf"
HEAD = b"POST /api/games HTTP/1.1\r\nHost: localhost\r\n"
# What each kind of client sends at first, and then once a second. The last never reads its answers.
HABITS = [(b"", b""), (HEAD + b"X: ", b"a"), (HEAD + b"Content-Length: 100000\r\n\r\n", b" "),
          (b"GET /help HTTP/1.1\r\nHost: localhost\r\n\r\n", b"")]


class Proxied(Client):
    def __init__(self, port, certificate, source="127.0.0.1"):
        super().__init__(port)
        self.certificate, self.source = certificate, source
        self.tls = ssl.create_default_context(cafile=certificate)

    def connect(self):
        return http.client.HTTPSConnection("127.0.0.1", self.port, timeout=PATIENCE, context=self.tls,
                                           source_address=(self.source, 0))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def nginx_before(server, folder):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    assert program, "There is no nginx. Run: scripts/install hosting"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
                    "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "privkey.pem",
                    "-out", "fullchain.pem"], cwd=folder, check=True, capture_output=True)
    port = free_port()
    example = EXAMPLE.read_text()
    for theirs, ours in [("listen 80", f"listen 127.0.0.1:{free_port()}"), ("listen 443", f"listen 127.0.0.1:{port}"),
                         ("/etc/letsencrypt/live/games.example.org", folder), ("/var/log/nginx", folder),
                         ("127.0.0.1:8080", f"127.0.0.1:{server.port}")]:
        assert theirs in example, theirs
        example = example.replace(theirs, str(ours))
    spools = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in "client_body proxy fastcgi uwsgi scgi".split())
    # One worker, as Debian gives to the smallest machine.
    (folder / "nginx.conf").write_text(f"daemon off; pid {folder}/nginx.pid; worker_processes 1;"
                                       f"events {{ worker_connections 768; }} http {{ {spools}\n{example} }}")
    folder.chmod(0o711)
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", folder / "errors.log"]) as process:
        try:
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield Proxied(port, folder / "fullchain.pem")
        finally:
            process.terminate()


class Loiterer:
    def __init__(self, client, number):
        self.client, self.source = client, f"127.0.1.{1 + number % 50}"
        self.opening, self.drip = HABITS[number % len(HABITS)]
        self.opened = 0
        self.open()

    def open(self):
        self.opened += 1
        self.socket = socket.create_connection(("127.0.0.1", self.client.port), PATIENCE, (self.source, 0))
        if self.opening and isinstance(self.client, Proxied):
            self.socket = self.client.tls.wrap_socket(self.socket, server_hostname="127.0.0.1")
        self.socket.sendall(self.opening)

    def linger(self):
        established = self.socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 1) == b"\1"
        try:
            if established:
                return self.socket.send(self.drip) if self.drip else None
        except OSError:
            pass
        self.socket.close()
        self.open()


def play_in_a_crowd(client, game, connections, seconds):
    crowd = [Loiterer(client, number) for number in range(connections)]
    over = threading.Event()

    def loiter():
        while not over.wait(1):
            for loiterer in crowd:
                loiterer.linger()

    waits = []
    dice = random.Random(1)
    with ThreadPoolExecutor(1) as pool:
        loitering = pool.submit(loiter)
        try:
            until = time.monotonic() + seconds
            while len(waits) < 5 or time.monotonic() < until:
                began = time.monotonic()
                if question := game.question():
                    game.answer(question, dice)
                waits.append(time.monotonic() - began)
                time.sleep(0.4)  # The player is within the rate limit.
        finally:
            over.set()
    loitering.result()
    for loiterer in crowd:
        loiterer.socket.close()
    print(f"Among {connections} idle and slow connections, opened {sum(one.opened for one in crowd)} times, a player "
          f"looked and ordered {len(waits)} times: median {statistics.median(waits) * 1000:.0f} ms, "
          f"slowest {max(waits) * 1000:.0f} ms.")


def check_the_proxy(proxy, folder):
    greedy = Proxied(proxy.port, proxy.certificate, "127.0.2.1")
    statuses = [greedy.attempt("POST", "/api/games", {}, {"X-Forwarded-For": f"192.0.2.{n}"})[0] for n in range(30)]
    assert 429 in statuses, "a client escapes the rate limit by naming other addresses"
    assert proxy.attempt("POST", "/api/games", {})[0] == 400, "one client's excess counts against another"
    status, answer = proxy.attempt("POST", "/api/games/none/orders", " " * 2 ** 20)
    assert status == 413 and "524288 bytes" in answer, f"an oversized request gets {status}: {answer}"
    proxy.attempt("GET", "/games/none/join?code=secret")
    assert not any(re.search("secret", log.read_text()) for log in folder.glob("*.log")), "a log holds a query"
    print("The rate limit sees each client through nginx, and its logs hold no query.")


def check_a_slow_request_ends(client):
    with socket.create_connection(("127.0.0.1", client.port), PATIENCE) as connection:
        connection.sendall(HEAD)
        answer = connection.makefile().read()
    assert answer.startswith("HTTP/1.1 408") and "took too long" in answer, answer


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--nginx", action="store_true")
    parser.add_argument("--connections", type=int, default=700)
    parser.add_argument("--seconds", type=int, default=30)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="estafette-")))
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        # The server has the 1,024 files that systemd would give it.
        program = Program([arguments.program.resolve()], folder,
                          lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (1024, most_files)))
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        with program.serving() as server:
            game = Game.start(server, "vittoria-20")
        client = server = stack.enter_context(program.serving("--public-url", "https://games.example.org"))
        if arguments.nginx:
            client = stack.enter_context(nginx_before(server, folder))
            check_the_proxy(client, folder)
        game.client = client
        before = game.view()["seq"]
        play_in_a_crowd(client, game, arguments.connections, arguments.seconds)
        assert game.view()["seq"] > before
        if arguments.seconds > 10:
            check_a_slow_request_ends(server)


if __name__ == "__main__":
    main()
