#pragma once

#include "host/host.hpp"
#include "mail/passage.hpp"
#include "replay/report.hpp"

// The parts of a report that look different in HTML.
namespace estafette {

Passage heading_passage(const Outlook& outlook);
Passage story_passage(const Story& story);
Passage talk_passage(const std::vector<Remark>& remarks);
// If the choices are few, each is a link that writes the reply. `mailto` is such a link without its body.
Passage questions_passage(const Outlook& outlook, const std::string& mailto);
Passage help_passage(const std::string& base_url);

// "mailto:ADDRESS?subject=SUBJECT".
std::string mailto_link(const std::string& address, const std::string& subject);

}  // namespace estafette
