// What `mail read` makes of the messages that mail programs write.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "mail/door.hpp"
#include "mail/new_text.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string mail_with(const std::string& headers, const std::string& body) {
    return "From: Ann <ann@example.org>\nTo: games@example.org\n" + headers + "\n" + body;
}

std::string text_read(const std::string& body, const std::string& type = "text/plain; charset=utf-8",
                      const std::string& encoding = "8bit") {
    return read_mail(mail_with("Content-Type: " + type + "\nContent-Transfer-Encoding: " + encoding + "\n", body))
        .at("text");
}

std::string html_read(const std::string& html) {
    return text_read(html, "text/html; charset=utf-8");
}

std::string kind_read(const std::string& headers) {
    return read_mail(headers + "\n\npass\n").at("kind");
}

TEST(MailQuotes, NewTextMayBeAboveBelowOrBetween) {
    const std::string wrote = "On Fri, 3 Jul 2026 at 09:12, Estafette <games@example.org> wrote:\n";
    EXPECT_EQ(text_read("pass\n\n" + wrote + "> resign\n"), "pass");
    EXPECT_EQ(text_read(wrote + "> resign\n\npass\n"), "pass");
    EXPECT_EQ(text_read(wrote + "> one\nplay 17 for CP\n\n>> two\n  > three\nend\n> four\n"), "play 17 for CP\nend");
    EXPECT_EQ(text_read("> resign\n| resign\n\u200F> resign\n"), "");
}

TEST(MailQuotes, AnAttributionGoesButTheOrderAboveItStays) {
    for (const std::string attribution : {
             "On Fri, Jul 3, 2026 at 9:12\u202FAM Estafette <\ngames@example.org> wrote:",
             "On Friday, July 3, 2026,\n09:12 AM, Estafette wrote:",
             "Le ven. 3 juil. 2026 à 09:12, Estafette <games@example.org> a\nécrit\u00A0:",
             "Am 03.07.26 um 09:12 schrieb Estafette\n<games@example.org>:",
             "El vie, 3 jul 2026 a las 9:12, Estafette (<games@example.org>)\nescribió:",
             "пт, 3 июл. 2026 г. в 09:12, Estafette <games@example.org>:",
             "2026年7月3日(金) 9:12 Estafette <games@example.org>：",
             "---- On Fri, 03 Jul 2026 09:12:00 +0100 Estafette wrote ---",
             "Estafette writes:",
         }) {
        EXPECT_EQ(text_read("move Ney to 2012\n" + attribution + "\n> resign\n"), "move Ney to 2012") << attribution;
    }
}

TEST(MailQuotes, AnUnmarkedOldMessageIsCutOff) {
    for (const std::string start : {
             "-----Original Message-----\nFrom: Estafette\nSent: Friday\n",
             "________________________________\nFrom: Estafette <games@example.org>\nSent: 03 July 2026\nTo: Ann\n",
             "Von: Estafette\nGesendet: Freitag, 3. Juli 2026\nAn: Ann\n",
             "De\u00A0: Estafette\nEnvoyé\u00A0: vendredi\nÀ\u00A0: Ann\n",
             "Date: Fri, 3 Jul 2026\nSubject: Your move\nFrom: games@example.org\n",
             "On 3 July 2026 at 09:12, Estafette wrote:\n",
         }) {
        EXPECT_EQ(text_read("pass\n\n" + start + "\nresign\n"), "pass") << start;
    }
}

TEST(MailQuotes, OurOwnLetterIsKnownWithNoMarkAtAll) {
    EXPECT_EQ(text_read("pass\n" + std::string(reply_line) + "\n\nresign\n"), "pass");
}

TEST(MailQuotes, OrdersThatLookLikeHeadersStay) {
    const std::string orders = "Britain:\nFrance: pass\na: end\nfrom Lisbon move 2 to Porto";
    EXPECT_EQ(text_read(orders + "\n"), orders);
    EXPECT_EQ(text_read("a: pass\nFrom: Estafette\nTo: Ann\n\nresign\n"), "a: pass");
}

TEST(MailSignatures, SignaturesAndFootersGo) {
    EXPECT_EQ(text_read("pass\n-- \nAnn\nresign is not in my dictionary\n"), "pass");
    EXPECT_EQ(text_read("pass\n\nSent from my iPhone\n\n> old\n"), "pass");
    EXPECT_EQ(text_read("pass\n\nEnviado desde mi móvil\n"), "pass");
    EXPECT_EQ(text_read("pass -- or so I think\nend\n"), "pass -- or so I think\nend");
}

TEST(MailEncodings, AnyCharsetAndTransferEncodingIsDecoded) {
    EXPECT_EQ(text_read("to C=E1diz by=\n sea\n", "text/plain; charset=iso-8859-1", "quoted-printable"),
              "to Cádiz by sea");
    EXPECT_EQ(text_read("dG8gQ8OhZGl6\n", "text/plain; charset=utf-8", "base64"), "to Cádiz");
    EXPECT_EQ(text_read("\xD0\xC1\xD3\n", "text/plain; charset=koi8-r"), "пас");
    EXPECT_EQ(text_read("//5wAGEAcwBzAA==\n", "text/plain; charset=utf-16", "base64"), "pass");
}

TEST(MailEncodings, AWrongOrUnknownCharsetLosesNoLetter) {
    EXPECT_EQ(text_read("C\xE1"
                        "diz\n",
                        "text/plain; charset=us-ascii"),
              "Cádiz");
    EXPECT_EQ(text_read("Cádiz\n", "text/plain; charset=iso-8859-1"), "Cádiz");
    EXPECT_EQ(text_read("Cádiz\n", "text/plain; charset=x-made-up"), "Cádiz");
}

TEST(MailEncodings, FlowedLinesAreJoinedWithinOneDepthOfQuotation) {
    const std::string flowed = "text/plain; format=flowed";
    EXPECT_EQ(text_read("move Hill to \r\nToledo\r\nend\r\n-- \r\nAnn\r\n", flowed), "move Hill to Toledo\nend");
    EXPECT_EQ(text_read("> please \n> resign \npass\n", flowed), "pass");
    EXPECT_EQ(text_read("to Sala \nmanca\n", flowed + "; delsp=yes"), "to Salamanca");
}

TEST(MailEncodings, AMessageSavedByAnEditorOrInAnMboxIsStillRead) {
    for (const std::string message : {"\xEF\xBB\xBF"
                                      "From: ann@example.org\n\npass",
                                      "From: ann@example.org\r\rpass\r", "\nFrom: ann@example.org\r\n\r\npass\r\n",
                                      "From ann Fri Jul  3 09:12:00 2026\nFrom: ann@example.org\n\npass\n"}) {
        EXPECT_EQ(read_mail(message).at("text"), "pass") << message;
    }
}

TEST(MailParts, PlainTextIsPreferredAndAttachmentsAreNotRead) {
    const std::string html = "--b\nContent-Type: text/html\n\n<p>end</p>\n";
    EXPECT_EQ(text_read(html + "--b\n\npass\n--b--\n", "multipart/alternative; boundary=b"), "pass");
    EXPECT_EQ(text_read("--b\n\n \n" + html + "--b--\n", "multipart/alternative; boundary=b"), "end");
    EXPECT_EQ(text_read("--b\n\npass\n--b\nContent-Disposition: attachment; filename=a.txt\n\nresign\n"
                        "--b\nContent-Type: message/rfc822\n\nFrom: bob@example.org\n\nresign\n--b\n\nend\n--b--\n",
                        "multipart/mixed; boundary=b"),
              "pass\nend");
}

TEST(MailHtml, AGmailReplyMayAnswerBetweenQuotations) {
    EXPECT_EQ(html_read("<div dir=ltr>play&nbsp;17<div>to C&aacute;diz</div></div><br>"
                        "<div class='gmail_quote gmail_quote_container'><div class=gmail_attr>On Fri, Jul 3, 2026 at "
                        "9:12 AM Estafette &lt;<a>games@example.org</a>&gt; wrote:<br></div>"
                        "<blockquote class=gmail_quote>resign<br><div>resign</div></blockquote><div>end</div>"
                        "<blockquote>resign</blockquote></div><div class=gmail_signature>Ann</div>"),
              "play\u00A017\nto Cádiz\nend");
}

TEST(MailHtml, AnOutlookReplyEndsAtItsHeaderBlock) {
    EXPECT_EQ(html_read("<html><head><style>p{margin:0}</style></head><body><div class=elementToProof>move Hill\n"
                        "to Toledo</div><div id=appendonsend></div><hr><div id=divRplyFwdMsg><b>From:</b> Estafette"
                        "<br><b>Sent:</b> Friday<br><b>To:</b> Ann</div><div>&nbsp;</div><div>resign</div></body>"),
              "move Hill to Toledo");
}

TEST(MailHtml, ListsAreLinesAndWhatIsStruckOutOrHiddenIsNotRead) {
    EXPECT_EQ(html_read("<ol><li>pass<li><s>resign</s><li>end</ol><p style='display: none'>resign</p><!-- resign -->"),
              "pass\nend");
}

TEST(MailAuthors, MachinesAreKnownByHeaderSenderOrSubject) {
    const std::string ann = "From: ann@example.org\n";
    EXPECT_EQ(kind_read(ann + "Auto-Submitted: auto-replied"), "auto-reply");
    EXPECT_EQ(kind_read(ann + "Subject: =?utf-8?q?R=C3=A9ponse_automatique?= : Your move"), "auto-reply");
    EXPECT_EQ(kind_read(ann + "Subject: Out of Office: Your move"), "auto-reply");
    EXPECT_EQ(kind_read(ann + "List-Id: <club.example.org>"), "auto-reply");
    EXPECT_EQ(kind_read(ann + "Return-Path: <>"), "bounce");
    EXPECT_EQ(kind_read(ann + "Subject: Undeliverable: Your move"), "bounce");
    EXPECT_EQ(kind_read("From: MAILER-DAEMON\nSubject: Sorry"), "bounce");
}

TEST(MailAuthors, APersonWhoMentionsMachinesIsHuman) {
    EXPECT_EQ(kind_read("From: ann@example.org\nAuto-Submitted: no\nSubject: Re: out of office next week"), "human");
}

TEST(MailLimits, WhatCannotBeReadIsRefusedWithItsCause) {
    const auto refused = [](const char* cause) { return ThrowsMessage<Refusal>(HasSubstr(cause)); };
    std::string deep;
    for (int i = 0; i < 5000; ++i) deep += "<div></span>";
    EXPECT_THAT([] { read_mail(""); }, refused("not an e-mail"));
    EXPECT_THAT([] { read_mail("France: pass\n"); }, refused("no From"));
    EXPECT_THAT([] { read_mail(mail_with("", std::string(largest_mail, 'x'))); }, refused("10 MB"));
    EXPECT_THAT([] { text_read("pass\n", "multipart/mixed; boundary=b"); }, refused("several parts"));
    EXPECT_THAT([&] { html_read(deep); }, refused("nested"));

    std::string groups = "From: ";
    for (int i = 0; i < 100'000; ++i) groups += "a:";
    EXPECT_THAT([&] { read_mail(groups + "\n\npass\n"); }, refused("list of addresses"));
    EXPECT_THAT([&] { text_read(groups + "\n\npass\n", "message/rfc822"); }, refused("list of addresses"));

    std::string unclosed;
    for (int i = 0; i < 5000; ++i) unclosed += i < 100 ? "<p><b>" : "<p>x";
    EXPECT_THAT([&] { html_read(unclosed); }, refused("tags open"));
}

}  // namespace
}  // namespace estafette
