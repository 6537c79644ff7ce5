#pragma once

#include <string>

#include "host/post.hpp"
#include "mail/passage.hpp"

namespace estafette {

struct Attachment {
    std::string name;
    std::string type;  // Such as "text/plain".
    std::string bytes;
};

// What the HTML calls a picture. Some mail programs show one picture for all in a thread that have the same id.
std::string picture_id(const std::string& png);

struct Letter {
    std::string subject;
    Passage body;
    std::string reference;
    std::string picture;  // A PNG, or empty.
    std::vector<Attachment> attachments;
};

// All that a letter knows. It is only what the player whom it is for may see.
struct Dossier {
    const Notice& notice;
    const Outlook& outlook;
    std::string base_url;  // May be empty.
    std::string reply_address;

    // The rest is for a report.
    Transcript news;  // The entries since their last report, up to the outlook's.
    std::vector<Remark> talk;
    std::string private_notes;
    std::string picture;
};

// Whether the game wants anything of the player, or has something to tell them that cannot wait.
bool needs_letter(const Outlook& outlook);
// Whether the notice answers a message that asked for this.
bool asks_for(const Notice& notice, Request::Kind kind);

Letter write_report(const Dossier& dossier);
Letter write_invitation(const Dossier& dossier);
Letter write_offer(const Dossier& dossier);
Letter write_farewell(const Dossier& dossier);
Letter write_sign_in(const Dossier& dossier, const std::string& code);

}  // namespace estafette
