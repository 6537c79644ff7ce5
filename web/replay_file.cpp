#include "web/replay_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "dice/crypto.hpp"
#include "replay/export.hpp"
#include "web/page_parts.hpp"
#include "web/replay_values.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

constexpr int moments_between_whole_ones = 64;
constexpr std::string_view record_opening = R"(<script type="application/json" id="record">)";

// Every moment's HTML, with each distinct line kept once. A moment is runs of lines, each a start and a length: a start
// of 0 or more is in the list of lines, and -1 - n is line n of the moment before. replay-moments.js reads them.
class MomentStore {
public:
    void add(std::string_view html) {
        if (moments_.size() % moments_between_whole_ones == 0) before_.clear();
        std::unordered_map<int, int> positions;
        for (int position = 0; position < std::ssize(before_); ++position) {
            positions.try_emplace(before_[position], position);
        }
        std::vector<int> numbers = numbers_of(html);
        std::vector<int> runs;
        for (const int number : numbers) {
            if (!runs.empty() && line_after(runs[runs.size() - 2], runs.back()) == number) {
                ++runs.back();
                continue;
            }
            const auto found = positions.find(number);
            runs.insert(runs.end(), {found == positions.end() ? number : -1 - found->second, 1});
        }
        moments_.push_back(std::move(runs));
        before_ = std::move(numbers);
    }

    [[nodiscard]] Json json() const {
        return {{"lines", lines_}, {"moments", moments_}, {"whole_every", moments_between_whole_ones}};
    }

private:
    [[nodiscard]] int line_after(int start, int length) const {
        if (start >= 0) return start + length;
        const int position = -1 - start + length;
        return position < std::ssize(before_) ? before_[position] : -1;
    }

    std::vector<int> numbers_of(std::string_view html) {
        std::vector<int> numbers;
        while (!html.empty()) {
            const std::string line(html.substr(0, std::min(html.find('\n'), html.size() - 1) + 1));
            html.remove_prefix(line.size());
            const auto [found, is_new] = numbers_.try_emplace(line, static_cast<int>(lines_.size()));
            if (is_new) lines_.push_back(line);
            numbers.push_back(found->second);
        }
        return numbers;
    }

    std::unordered_map<std::string, int> numbers_;
    Words lines_;
    std::vector<std::vector<int>> moments_;
    std::vector<int> before_;
};

// Only "<!" and "</s" can upset a <script> element, and in JSON either is inside a string.
std::string json_for_script(const Json& json) {
    const std::string text = dump_json(json);
    std::string safe;
    safe.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view next = std::string_view(text).substr(at, 3);
        if (next.starts_with("<!") || next == "</s" || next == "</S") {
            safe += "\\u003c";
        } else {
            safe += text[at];
        }
    }
    return safe;
}

// Puts a module after those that it imports, as one. So their top-level names must differ.
void add_module(const std::string& file, Words& added, std::string& script) {
    if (std::ranges::count(added, file) > 0) return;
    added.push_back(file);
    constexpr std::string_view from = " from './";
    std::string body;
    for (const std::string& line : lines_of(asset_text(file))) {
        const std::size_t at = line.starts_with("import ") ? line.find(from) : std::string::npos;
        if (at == std::string::npos) {
            body += line + "\n";
        } else {
            add_module(line.substr(at + from.size(), line.rfind('\'') - at - from.size()), added, script);
        }
    }
    script += body;
}

Watch watch_called(const Playback& playback, std::string_view seat) {
    const std::vector<Watch> watches = watches_of(playback);
    Words ids;
    for (const Watch& watch : watches) {
        ids.push_back(watch.id.substr(watch.id.find('-') + 1));
        if (seat.empty() || watch.id == seat || ids.back() == seat) return watch;
    }
    refuse(Refusal::Kind::Forbidden, "You cannot watch this game as \"{}\". Choose from: {}.", seat, joined(ids, ", "));
}

}  // namespace

std::string replay_file(const Playback& playback, std::string_view seat) {
    const Outlook& latest = playback.latest();
    Transcript transcript = playback.whole_transcript();
    Chronicle chronicle;
    chronicle.read(transcript);
    const Watch watch = watch_called(playback, seat);
    const bool open = playback.entitlement().sees_all();
    // A file is passed on, so it must hold no more of a game in progress than it shows.
    for (WrittenEntry& entry : transcript.entries) {
        std::erase_if(entry.notes, [&](const Note& note) { return !open && !watch.eyes.has(note.seat); });
    }
    const std::string record = export_record(transcript);
    const Screening screening{playback, chronicle, watch, "#at="};

    MomentStore moments;
    for (int at = 0; at <= latest.seq; ++at) moments.add(moment_html(screening, at));
    std::string styles(asset_text("site.css"));
    for (const std::string& name : replay_styles()) styles += asset_text(name + ".css");
    Words modules;
    std::string script;
    for (const char* file : {"replay.js", "audit.js"}) add_module(file, modules, script);

    const Moment first = screening.moment(0);
    Json page{{"title", title_of(latest)},
              {"game", latest.founding.game},
              {"credits", credits_of(latest.box->pack())},
              {"watching", watch.name},
              {"secret", screening.shows_secrets()},
              {"nonce", random_hex(16)},
              {"css", styles.append(asset_text("audit.css"))},
              {"script", script},
              {"map", map_svg(first.frame.view, first.marks)},
              {"moments", json_for_script(moments.json())},
              {"record", json_for_script(record)}};
    add_replay(screening, first, page);
    return html_response("replay-file", page).body;
}

std::string record_in(std::string file) {
    const std::string text = as_utf8(file);
    const std::size_t start = text.find(record_opening);
    if (start == std::string::npos || text.find_first_not_of(" \t\r\n") != text.find('<')) return file;
    const std::string_view rest = std::string_view(text).substr(start + record_opening.size());
    const Json record = parse_json(rest.substr(0, rest.find("</script>")), "The record inside that page");
    if (!record.is_string()) refuse("The record inside that page is damaged.");
    return record.get<std::string>();
}

}  // namespace estafette::web
