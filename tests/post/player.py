"""Somebody who plays by pressing Reply, and knows only what their letters say."""
import email.message
import email.policy
import email.utils
import html


def text_of(letter):
    return letter.get_body(("plain",)).get_content().replace("\r\n", "\n")


def lines_to_copy(letter):
    asked = text_of(letter).partition("OVER TO YOU")[2].partition("\nTo ")[2].partition("\n\n")[0]
    return [line.strip() for line in asked.splitlines() if line.startswith("  ") and line[2] != " "]


def reply_to(letter, text, style=0):
    """Each style is another mail program's."""
    reply = email.message.EmailMessage(email.policy.SMTP)
    reply["From"] = letter["To"]
    reply["Message-ID"] = email.utils.make_msgid(domain="example.net")
    quoted = "".join("> " + line + "\n" for line in text_of(letter).splitlines())
    if style % 3 == 0:
        reply["To"] = letter["Reply-To"]
        reply["Subject"] = "Re: " + letter["Subject"]
        reply["In-Reply-To"] = letter["Message-ID"]
        reply.set_content(f"Hello,\n\n{text}\n\nOn Friday, Estafette wrote:\n{quoted}", cte="quoted-printable")
    elif style % 3 == 1:
        # It drops the plus-address, the subject and the thread, and writes below the quotation.
        reply["To"] = letter["From"]
        reply["Subject"] = "my move"
        reply.set_content(f"{quoted}\n{text}\n\n-- \nA player\n", charset="gb18030", cte="base64")
    else:
        reply["To"] = letter["From"]
        reply["Subject"] = "AW: " + letter["Subject"]
        reply["In-Reply-To"] = letter["Message-ID"]
        lines = "".join(f"<div>{html.escape(line)}</div>" for line in text.splitlines())
        reply.set_content(f"{lines}<hr>{letter.get_body(('html',)).get_content()}", subtype="html")
    return reply
