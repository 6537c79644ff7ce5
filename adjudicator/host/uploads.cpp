#include "host/uploads.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "host/state.hpp"
#include "store/uploads.hpp"

namespace estafette {
namespace {

constexpr int upload_id_bytes = 16;

[[noreturn]] void refuse_unknown_upload() {
    refuse(Refusal::Kind::NotFound,
           "There is no such pack on this host. One is kept for at most {} days, so upload it again.",
           Uploads::days_kept);
}

}  // namespace

packs::Checked stored_upload(Host::State& state, const std::string& id) {
    const std::optional<std::string> text = store::checked_upload(store::Reading(state.store), id);
    if (!text) refuse_unknown_upload();
    return packs::read_checked(*text);
}

std::string Uploads::keep(const packs::Checked& checked, const std::vector<packs::File>& files) {
    if (!checked.passed()) throw Refusal(packs::faults_text(checked));
    store::Upload upload{
        .id = random_hex(upload_id_bytes), .at = state_.now(), .checked = packs::checked_text(checked)};
    if (checked.placing) {
        upload.placing = dump_json(packs::placing_json(*checked.placing));
        upload.scan =
            std::ranges::find_if(files, [](const packs::File& file) { return packs::is_picture(file.bytes); })->bytes;
    }
    store::Writing writing(state_.store);
    store::drop_uploads(writing,
                        time_text(state_.seconds() - std::chrono::seconds(std::chrono::days(days_kept)).count()),
                        most_kept - 1);
    store::add_upload(writing, upload);
    writing.commit();
    return upload.id;
}

packs::Checked Uploads::checked(const std::string& id) {
    return stored_upload(state_, id);
}

std::string Uploads::scan(const std::string& id) {
    std::optional<std::string> bytes = store::scan_of_upload(store::Reading(state_.store), id);
    if (!bytes) refuse_unknown_upload();
    return std::move(*bytes);
}

std::optional<packs::ScanPlacing> Uploads::placing_for(const Caller& caller) {
    if (!caller.player()) return std::nullopt;
    const std::optional<store::GameScan> shown = store::scan_shown_in(store::Reading(state_.store), caller.game());
    if (!shown) return std::nullopt;
    return packs::read_placing(parse_json(shown->placing, "A scan's placing"));
}

std::string Uploads::scan_for(const Caller& caller) {
    if (!caller.player()) refuse(Refusal::Kind::Forbidden, "A scan is shown only to the game's players.");
    const std::optional<store::GameScan> shown = store::scan_shown_in(store::Reading(state_.store), caller.game());
    if (!shown) refuse(Refusal::Kind::NotFound, "This game has no scan.");
    return scan(shown->upload);
}

}  // namespace estafette
