#pragma once

#include "games/open_table/kit.hpp"

namespace estafette::open_table {

// Whether "finish" is among a question's choices. It can be written either way.
enum class Finishing { Listed, Unlisted };

// Every order of an open table. A game that referees only part of its play builds on this.
class Floor final : public FreeOrders {
public:
    explicit Floor(const Pack& pack) : kit_(pack) {}

    [[nodiscard]] bool opens_order(const Words& line) const override;
    [[nodiscard]] bool opens_block(std::string_view line) const override;
    [[nodiscard]] Reading read(const Table& table, Seat seat, std::string_view text) const override;

    // Of the orders that can be listed as choices.
    [[nodiscard]] std::vector<const Form*> forms() const;
    // One for each seat, those that are waited for first. If nobody will read them, only the first.
    [[nodiscard]] std::vector<Question> questions(const Referee& referee,
                                                  Finishing finishing = Finishing::Listed) const;
    // See Rules::fault_in.
    [[nodiscard]] std::string fault_in(const Table& table) const;

private:
    [[nodiscard]] Question question_to(const Table& table, Seat seat, Finishing finishing) const;
    void add_card_choices(const Table& table, Question& question) const;

    Kit kit_;
};

}  // namespace estafette::open_table
