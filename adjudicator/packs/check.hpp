#pragma once

#include <optional>

#include "packs/file.hpp"
#include "packs/findings.hpp"
#include "packs/scan.hpp"
#include "packs/trial.hpp"
#include "table/json.hpp"

// From an owner's files to a pack that can be played. docs/packs.md is the manual.
namespace estafette::packs {

struct Checked {
    Findings findings;
    // The rest is whole only if it passed.
    Words differences;
    Words trials;
    Words scenarios;
    std::string text;  // The pack.
    std::optional<ScanPlacing> placing;

    [[nodiscard]] bool passed() const { return findings.faults.empty(); }
};

// `base` is the id of one of our packs or scenarios, for files that do not say what they change. It may be empty.
// This runs rules on a stranger's data: a host uses check_own_pack in replay/pack_check.hpp, which guards it.
Checked check_pack(const std::vector<File>& files, const std::string& base, const TrialSize& size = {});

// Throws a Refusal, which lists its scenarios, unless it has this one.
std::shared_ptr<const Box> box_with(const Checked& checked, const std::string& scenario);

// The report, as `pack check --json` and the API give it.
Json report_json(const Checked& checked);
std::string faults_text(const Checked& checked);

// All of it, to be stored or passed to another process.
std::string checked_text(const Checked& checked);
Checked read_checked(std::string_view text);
Json placing_json(const ScanPlacing& placing);
ScanPlacing read_placing(const Json& json);

// One of our packs, by its id or that of a scenario. Throws a Refusal that lists them.
const Json& our_pack_called(std::string_view name);

}  // namespace estafette::packs
