"""A mail provider on loopback: Dovecot holds the host's mailbox, and aiosmtpd takes its letters. Both use TLS."""
import email
import email.policy
import grp
import imaplib
import logging
import os
import pwd
import queue
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

HOST_ADDRESS = "games@example.org"
PASSWORD = 'pass "word" é'
PATIENCE = 90

DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/run
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
auth_failure_delay = 0
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.key
mail_location = maildir:{folder}/mail
passdb {{
  driver = passwd-file
  args = {folder}/users
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls}
  }}
  inet_listener imaps {{
    port = {tls}
  }}
}}
"""

logging.getLogger("mail.log").setLevel(logging.CRITICAL)
logging.getLogger("asyncio").setLevel(logging.CRITICAL)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("Gave up waiting until " + what)
        time.sleep(0.02)
    return result


class Provider(unittest.TestCase):
    """Letters for anyone but the host come to `self.sent`."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="estafette-"))
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)
        self.sent = queue.Queue()
        self.plus_addressing = True
        self.dead = set()
        self.ports = {name: free_port() for name in ("imap starttls", "imap tls", "smtp starttls", "smtp tls")}
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                        "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost",
                        "-keyout", "server.key", "-out", "server.pem"],
                       cwd=self.folder, check=True, capture_output=True)
        self.trusting = ssl.create_default_context(cafile=self.folder / "server.pem")
        self.start_dovecot()
        self.smtp = []
        self.addCleanup(self.stop_smtp)
        self.start_smtp()

    def start_dovecot(self):
        # Dovecot will not keep mail as root.
        account = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
        (self.folder / "users").write_text("games:{PLAIN}" + PASSWORD + "\nmx:{PLAIN}mx\n", encoding="utf-8")
        (self.folder / "dovecot.conf").write_text(DOVECOT.format(
            folder=self.folder, user=account.pw_name, group=grp.getgrgid(account.pw_gid).gr_name,
            starttls=self.ports["imap starttls"], tls=self.ports["imap tls"]))
        identity = {}
        if os.getuid() == 0:
            identity = {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
            for path in (self.folder, *self.folder.iterdir()):
                os.chown(path, account.pw_uid, account.pw_gid)
        self.start(os.environ["DOVECOT"], "-F", "-c", self.folder / "dovecot.conf", **identity)

        def answers():
            try:
                return self.mailbox().logout()
            except OSError:
                return False
        wait_until(answers, "Dovecot answers")

    def start(self, *command, **options):
        """It ends with the test, even one that is killed."""
        process = subprocess.Popen(["timeout", "--foreground", "600", *command], start_new_session=True, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def mailbox(self):
        imap = imaplib.IMAP4_SSL("localhost", self.ports["imap tls"], ssl_context=self.trusting)
        imap.login("mx", "mx")
        return imap

    def deliver(self, *messages):
        with self.mailbox() as imap:
            for message in messages:
                self.assertEqual(imap.append("INBOX", None, None, message)[0], "OK")

    def start_smtp(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.folder / "server.pem", self.folder / "server.key")
        shared = {"hostname": "127.0.0.1", "server_hostname": "localhost", "authenticator": self.authenticate,
                  "ready_timeout": PATIENCE}
        self.smtp = [
            Controller(self, port=self.ports["smtp starttls"], tls_context=context, require_starttls=True,
                       auth_required=True, **shared),
            Controller(self, port=self.ports["smtp tls"], ssl_context=context, auth_require_tls=False, **shared)]
        for server in self.smtp:
            server.start()

    def stop_smtp(self):
        while self.smtp:
            self.smtp.pop().stop()

    @staticmethod
    def authenticate(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (b"games", PASSWORD.encode()), handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.dead or ("+" in address and not self.plus_addressing):
            return "550 5.1.1 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated:
            return "530 5.7.0 Sign in first"
        for address in envelope.rcpt_tos:
            if address.startswith("games"):
                self.deliver(b"Authentication-Results: mx.example.org; dmarc=pass\r\n" + envelope.content)
            else:
                self.sent.put((address, email.message_from_bytes(envelope.content, policy=email.policy.default)))
        return "250 OK"

    def write_settings(self, security="starttls", mail="", host="localhost", trust="ca_file = 'server.pem'", port=None):
        """The passwords come from the environment."""
        text = f"public_url = 'https://games.example.org'\n[mail]\nfrom = '{HOST_ADDRESS}'\ndelay_seconds = 0\n{mail}\n"
        for protocol in ("smtp", "imap"):
            text += (f"[{protocol}]\nhost = '{host}'\nport = {port or self.ports[protocol + ' ' + security]}\n"
                     f"security = '{security}'\nuser = 'games'\n{trust}\n")
        (self.folder / "estafette.toml").write_text(text + "poll_seconds = 1\n")

    def environment(self, password=PASSWORD):
        return {**os.environ, "ESTAFETTE_SMTP_PASSWORD": password, "ESTAFETTE_IMAP_PASSWORD": password}

    def estafette(self, *arguments, password=PASSWORD, given=None):
        return subprocess.run([os.environ["ESTAFETTE"], *arguments], cwd=self.folder, env=self.environment(password),
                              input=given, capture_output=True, text=True, timeout=PATIENCE)
