#pragma once

#include <functional>
#include <memory>
#include <string>

#include "referee/standing_language.hpp"

namespace estafette {

// All that is needed to play one game: its pack, the rules for it and the language of its orders.
// It never changes, so games and threads share it.
class Box {
public:
    using RulesMaker = std::function<std::unique_ptr<Rules>(const Pack&)>;

    Box(std::string pack_text, const RulesMaker& make_rules)
        : text_(std::move(pack_text)),
          pack_(read_pack(text_)),
          rules_(make_rules(pack_)),
          language_(pack_, rules_->forms()),
          standing_language_(pack_, language_, rules_->phrasebook()) {}
    Box(const Box&) = delete;
    Box& operator=(const Box&) = delete;

    [[nodiscard]] const std::string& pack_text() const { return text_; }
    [[nodiscard]] const Pack& pack() const { return pack_; }
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const Language& language() const { return language_; }
    [[nodiscard]] const StandingLanguage& standing_language() const { return standing_language_; }

private:
    std::string text_;
    Pack pack_;
    std::unique_ptr<Rules> rules_;
    Language language_;
    StandingLanguage standing_language_;
};

}  // namespace estafette
