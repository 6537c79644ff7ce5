"""`mail check` and `mail poll` against real servers."""
import shutil

from player import reply_to, text_of
from provider import Provider, free_port


class Check(Provider):
    def expect(self, code, *phrases, **options):
        ran = self.estafette("mail", "check", "--wait", "20", **options)
        self.assertEqual(ran.returncode, code, ran.stdout + ran.stderr)
        for phrase in phrases:
            self.assertIn(phrase, ran.stdout)
        return ran.stdout

    def test_each_setting_is_passed_or_its_fault_named(self):
        for security in ("tls", "starttls"):
            self.write_settings(security)
            self.expect(0, "Signed in to INBOX", "The letter came back", 'under the name "mx.example.org"')
        said = self.expect(1, password="hunter2")
        self.assertEqual(said.count("refused the user or the password"), 2)
        self.assertNotIn("hunter2", said)
        for change in ({"trust": ""}, {"host": "127.0.0.1"}):
            self.write_settings(**change)
            self.assertEqual(self.expect(1).count("a certificate that cannot be trusted"), 2)
        self.write_settings(port=free_port())
        self.expect(1, "The IMAP server at localhost", "The SMTP server at localhost", "cannot be reached")
        self.write_settings("tls", port=self.ports["smtp starttls"])
        self.expect(1, 'may want "starttls"')

        self.plus_addressing = False
        self.write_settings()
        self.expect(1, "set plus_addressing = false")
        self.write_settings(mail="plus_addressing = false")
        self.expect(0, "The letter came back")

    def test_polling_survives_a_crowded_and_a_renumbered_mailbox_and_tells_of_a_dead_address(self):
        self.write_settings("tls")
        self.dead = {"bob@example.net"}
        self.estafette("new", "wellington-1812", "--player", "Ann=allies", "--player", "Bob=french",
                       "--email", "Ann=ann@example.net", "--email", "Bob=bob@example.net")
        self.assertIn("bounced", self.estafette("mail", "poll").stderr)
        invitation = self.sent.get_nowait()[1]
        reply = reply_to(invitation, "phrase up guards").as_bytes()
        with self.mailbox() as imap:
            imap.append("INBOX", None, '"01-Jan-2001 12:00:00 +0000"', b"From: old@example.com\r\n\r\nprivate\r\n")
            imap.select()
            for _ in range(9):
                imap.copy("1:*", "INBOX")
                imap.noop()
            self.assertEqual(imap.select()[1], [b"512"])
        self.deliver(reply)
        self.assertEqual(self.estafette("mail", "poll").returncode, 0)
        answer = text_of(self.sent.get_nowait()[1])
        self.assertIn("Ann joins", answer)
        self.assertIn("A letter to Bob has bounced", answer)
        self.assertNotIn("old@example.com", self.estafette("mail", "aside").stdout)

        shutil.rmtree(self.folder / "mail")
        self.deliver(reply)
        self.assertIn("It was delivered before.", self.estafette("mail", "poll").stderr)
        self.assertTrue(self.sent.empty())
