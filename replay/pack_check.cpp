#include "replay/pack_check.hpp"

#include "games/games.hpp"
#include "host/apart.hpp"
#include "packs/items.hpp"
#include "table/optional_rules.hpp"

namespace estafette {
namespace {

constexpr int most_seconds_of_a_check = 60;

packs::Checked check_and_draw(const std::vector<packs::File>& files, const std::string& base,
                              const packs::TrialSize& size) {
    packs::Checked checked = packs::check_pack(files, base, size);
    if (!checked.passed() || checked.differences.empty()) return checked;
    const Pack pack = read_pack(checked.text);
    for (const Scenario& scenario : pack.scenarios) {
        try {
            setup_svg(pack, scenario.id);
        } catch (const std::exception& fault) {
            checked.findings.fault("Scenario " + scenario.id,
                                   fmt::format("Its map cannot be drawn ({}).", fault.what()));
        }
    }
    return checked;
}

}  // namespace

packs::Checked check_own_pack(const std::vector<packs::File>& files, const std::string& base,
                              const packs::TrialSize& size) {
    // What is made once and kept must be there before the copy is, lest another thread be halfway through making it.
    packs::built_in_packs();
    const Apart apart =
        run_apart([&] { return packs::checked_text(check_and_draw(files, base, size)); }, most_seconds_of_a_check);
    if (apart.end == Apart::End::Done) return packs::read_checked(apart.text);
    packs::Checked failed;
    const std::string what = apart.end == Apart::End::TooSlow
                                 ? fmt::format("The check was not over after {} seconds.", most_seconds_of_a_check)
                                 : "The check crashed, or ran out of memory.";
    failed.findings.fault("The pack", what + " Check fewer of your changes at a time, to find the one that does it.");
    return failed;
}

MapUnderlay underlay_of(const packs::ScanPlacing& placing, std::string href) {
    return {std::move(href), placing.width, placing.height, placing.matrix};
}

std::string setup_svg(const Pack& pack, std::string_view scenario, std::optional<MapUnderlay> underlay) {
    return map_svg(view_of(starting_table(pack, scenario), Seats()), {.underlay = std::move(underlay)});
}

}  // namespace estafette
