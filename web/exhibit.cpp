#include "web/exhibit.hpp"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "host/clocks.hpp"
#include "replay/import.hpp"
#include "table/json_object.hpp"
#include "web/browser.hpp"
#include "web/page_parts.hpp"

namespace estafette::web {
namespace {

constexpr int entries_outlined_together = 256;

// Unlike Recent::once, it keeps nobody else waiting.
std::shared_ptr<const Playback> remembered(Recent<std::shared_ptr<const Playback>>& recent, const std::string& key,
                                           const std::function<std::shared_ptr<const Playback>()>& make) {
    std::shared_ptr<const Playback> playback = recent.find(key).value_or(nullptr);
    if (!playback) playback = make();
    recent.put(key, playback);
    return playback;
}

}  // namespace

Exhibit::Exhibit(const Visit& visit) : memory_(visit.memory) {
    if (visit.parts.contains("import")) {
        Imports imports(visit.host);
        import_ = imports.summary(visit.parts.get("import"));
        path_ = import_path(import_->id);
        playback_ = remembered(memory_.imports, path_,
                               [&] { return record_playback(read_record(imports.record(import_->id))); });
        return;
    }
    caller_ = viewer_of(visit);
    path_ = game_path(caller_->game());
    const std::string head = visit.host.transcript(*caller_, 0, 0).receipt.head;
    playback_ = remembered(memory_.playbacks, fmt::format("{} {}", head, caller_->player().value_or(-1)),
                           [&] { return hosted_playback(visit.host, *caller_); });
}

// Entries never change, so each is read once.
std::shared_ptr<const Chronicle> Exhibit::chronicle() const {
    std::shared_ptr<const Chronicle> known = memory_.chronicles.find(path_).value_or(nullptr);
    if (known && known->last() >= latest().seq) return known;
    const auto longer = known ? std::make_shared<Chronicle>(*known) : std::make_shared<Chronicle>();
    for (int first = longer->last() + 1; first <= latest().seq; first += entries_outlined_together)
        longer->read(playback_->transcript(first, std::min(latest().seq, first + entries_outlined_together - 1)));
    memory_.chronicles.put(path_, longer);
    return longer;
}

std::string Exhibit::link(std::string_view page) const {
    return caller_ ? page_link(*caller_, page) : fmt::format("{}{}?as=spectator", path_, page);
}

Json Exhibit::heading(std::string_view tab) const {
    if (caller_) return game_heading(*caller_, latest(), tab);
    Json page{{"title", title_of(latest())},
              {"game", latest().founding.game},
              {"private", latest().founding.options.is_private},
              {"credits", credits_of(latest().box->pack())},
              {"imported",
               {{"when", time_in_words(import_.value().imported_at)},
                {"scripted", latest().founding.scripted},
                {"host_key", latest().founding.host_key},
                {"sealed", !playback_->entitlement().sees_all()}}}};
    for (const auto& [name, path] : {std::pair{"Replay", "/replay"}, {"Audit", "/audit"}}) {
        page["tabs"].push_back({{"name", name}, {"link", link(path)}, {"current", tab == name}});
    }
    return with_room(keys_of_a_page, std::move(page));
}

std::string import_path(const std::string& id) {
    return "/imported/" + url_encoded(id);
}

Response download_response(std::string type, const std::string& name, std::string body) {
    return {200,
            std::move(type),
            std::move(body),
            {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", url_encoded(name))}}};
}

}  // namespace estafette::web
