#include "mail/transport/settings.hpp"

#include <gmock/gmock.h>

#include "host/scratch.hpp"
#include "mail/transport/smtp.hpp"

namespace estafette {
namespace {

class MailSettings : public testing::Test {
protected:
    Settings read(const std::string& text) {
        folder.write("games.toml", text);
        return read_settings(folder.file("games.db"));
    }
    std::string fault_in(const std::string& text) {
        try {
            read(text);
        } catch (const Refusal& refusal) {
            return refusal.what();
        }
        return "none";
    }

    ScratchFolder folder;
    const std::string sender = "[mail]\nfrom = 'games@example.org'\n";
};

TEST_F(MailSettings, WithNoFileLettersGoToAFolderBesideTheDatabase) {
    const Settings settings = read_settings(folder.file("games.db"));
    EXPECT_FALSE(settings.smtp || settings.imap);
    EXPECT_EQ(settings.maildir, folder.path() / "games-mail");
    EXPECT_THROW(read_settings(folder.file("games.db"), folder.file("named.toml")), Refusal);
}

TEST_F(MailSettings, APortImpliesItsSecurityAndTheReverse) {
    for (const auto& [line, port, security] : {std::tuple{"", 465, Security::Tls},
                                               {"port = 587", 587, Security::StartTls},
                                               {"security = 'STARTTLS'", 587, Security::StartTls},
                                               {"security = 'none'", 25, Security::None}}) {
        const MailServer smtp = read(sender + "[smtp]\nhost = 'localhost'\n" + line).smtp.value();
        EXPECT_EQ(smtp.port, port) << line;
        EXPECT_EQ(smtp.security, security) << line;
    }
}

TEST_F(MailSettings, AFileSavedOnWindowsReadsTheSame) {
    const Settings settings =
        read("\xEF\xBB\xBF[mail]\r\nfrom = \"Arm\xE9\x65 <games@example.org>\"\r\nmaildir = 'out'\r\n");
    EXPECT_EQ(settings.postmark.from, "Armée <games@example.org>");
    EXPECT_EQ(settings.maildir, folder.path() / "out");
}

TEST_F(MailSettings, AFaultIsNamedWithItsLineAndNoPasswordIsRepeated) {
    for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
             {"[smtp]\nhost = 'a.example.org'\npasword = 'hunter2'",
              "Line 3: \"pasword\" under [smtp] is not a setting"},
             {"[smpt]", "Line 1: \"smpt\" is not a setting"},
             {"[smtp]\nhost = 'a.example.org'\npassword = hunter2", "Line 3 is not TOML"},
             {"[smtp]\nhost = 'a.example.org'\nport = '587'", "must be a whole number from 1 to 65535"},
             {"[smtp]\nhost = 'smtp://a.example.org:587'", "the server's name alone"},
             {"[smtp]\nhost = 'a.example.org'\nsecurity = 'none'", "only for localhost"},
             {"[smtp]\nhost = 'a.example.org'", "\"from\" must give the address"},
             {"[imap]\nhost = 'a.example.org'", "\"user\" under [imap] is needed"},
             {"[mail]\npictures = 'no'", "true or false"},
             {"[mail]\nfrom = 'games'", "from one address"},
             {"public_url = 'games.example.org'", "must be a web address"}}) {
        EXPECT_THAT(fault_in(text), testing::HasSubstr(fault));
        EXPECT_EQ(fault_in(text).find("hunter2"), std::string::npos);
    }
}

TEST(MailSmtp, OnlyAMailboxThatIsNotThereIsGivenUpAtOnce) {
    EXPECT_TRUE(is_dead_address("550 5.1.1 No such user"));
    EXPECT_TRUE(is_dead_address("550-5.2.1 Disabled"));
    for (const char* refusal : {"450 4.1.1 Try later", "554 5.7.1 Relay denied", "553 5.1.8 Bad sender", "550", ""})
        EXPECT_FALSE(is_dead_address(refusal)) << refusal;
}

}  // namespace
}  // namespace estafette
