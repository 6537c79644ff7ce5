#include "games/open_table/rules.hpp"

#include "games/open_table/floor.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

class OpenTableRules final : public Rules {
public:
    explicit OpenTableRules(const Pack& pack) : floor_(pack) {}

    [[nodiscard]] std::string version() const override { return "open-table/1"; }
    void step(Referee& referee) const override { referee.hear(floor_.questions(referee)); }
    [[nodiscard]] std::vector<const Form*> forms() const override { return floor_.forms(); }
    [[nodiscard]] Phrasebook phrasebook() const override { return {.moves = floor_.forms()}; }
    [[nodiscard]] const FreeOrders* free_orders() const override { return &floor_; }

    void amend(const Table& before, Table& ruled) const override {
        const Pack& pack = ruled.pack();
        for (const Card card : pack.cards.ids()) {
            if (ruled.pile_of(card) != before.pile_of(card) && is_unused_blank(ruled, pack[card].deck))
                refuse("{} is of a deck that is not in use.", pack[card].name);
        }
    }
    [[nodiscard]] std::string fault_in(const Table& table) const override { return floor_.fault_in(table); }

private:
    Floor floor_;
};

}  // namespace

std::unique_ptr<Rules> make_rules(const Pack& pack) {
    return std::make_unique<OpenTableRules>(pack);
}

}  // namespace estafette::open_table
