// What an owner uploads: the form, its sheets, its scan and its JSON.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "csv/cells.hpp"
#include "csv/sheet.hpp"
#include "fuzz/targets.hpp"
#include "games/open_table/card_list.hpp"
#include "packs/check.hpp"
#include "packs/items.hpp"
#include "packs/sheets.hpp"
#include "support/skirmish_pack.hpp"
#include "table/optional_rules.hpp"
#include "table/refusal.hpp"
#include "web/multipart.hpp"

namespace estafette::fuzz {
namespace {

constexpr std::size_t rows_seeded = 5;

// One of our packs with its long lists cut short, so that a mutation is likely to fall on something that matters.
Json abridged_part(const Json& part) {
    if (!part.is_structured()) return part;
    Json shorter = part.is_array() ? Json::array() : Json::object();
    for (const auto& [key, value] : part.items()) {
        if (part.is_object()) shorter[key] = abridged_part(value);
        if (part.is_array() && shorter.size() < rows_seeded) shorter.push_back(abridged_part(value));
    }
    return shorter;
}

Words pack_seeds() {
    Words seeds{skirmish::pack_text};
    for (Json pack : packs::built_in_packs()) {
        for (const char* list : {"pieces", "cards", "places", "links"}) {
            if (pack.contains(list)) pack[list] = abridged_part(pack[list]);
        }
        pack["scenarios"] = Json::array({{{"id", "a"}, {"title", "A"}, {"setup", Json::array()}}});
        seeds.push_back(dump_json(pack));
    }
    return seeds;
}

void run_pack(std::string_view bytes) {
    const Pack pack = read_pack(std::string(bytes));
    for (const Scenario& scenario : pack.scenarios) starting_table(pack, scenario.id);
}

Words changes_seeds() {
    Words seeds;
    for (std::size_t game = 0; game < packs::built_in_packs().size(); ++game) {
        const Json& pack = packs::built_in_packs()[game];
        for (const packs::File& sheet : packs::sheets_of(pack)) {
            Words rows = lines_of(sheet.bytes);
            rows.resize(std::min(rows.size(), rows_seeded));
            seeds.push_back(for_game(game, joined(rows, "\n")));
        }
        for (const auto& [key, part] : pack.items()) {
            if (part.is_structured()) seeds.push_back(for_game(game, dump_json({{key, abridged_part(part)}})));
        }
    }
    return seeds;
}

void run_changes(std::string_view bytes) {
    const Json& ours = packs::built_in_packs()[take_game(bytes, packs::built_in_packs().size())];
    const packs::Checked checked =
        packs::check_pack({{bytes.starts_with('{') ? "mine.json" : "mine.csv", std::string(bytes)}},
                          text_field(ours, "id"), {.games = 0});
    if (!checked.passed()) throw Refusal(checked.findings.faults.front().text);
    require(packs::read_checked(packs::checked_text(checked)).text == checked.text, "a pack that passes can be kept");
}

Words csv_seeds() {
    using namespace std::string_literals;
    return {"Name,Count\r\n\"Ney, \"\"le Rougeaud\"\"\",+3\r\nSoult,\"3,00\"\r\n",
            "sep=;\nTitle\n\nCounter;Strength;Elite\nGuard;3E+00;WAHR\n=\"0101\";2-Jun;x\n",
            "\xFF\xFE"
            "A\0\t\0B\0\n\0\xE9\0\t\0\x31\0"s,
            "Rain\nLight Inf.",
            "..",
            "600 x Rain, 600 x Rain",
            "1-12, Rain x3, 2 x Sun, \"Hail, heavy\"",
            "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\1\0\0\0\2\0"s,
            "\xFF\xD8\xFF\xE1\0\x22"
            "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0\xFF\xC0\0\x0B\x08\1\0\2\0\1\1\x11\0"s};
}

void run_card_list(std::string_view bytes) {
    std::optional<open_table::CardList> list;
    try {
        list = open_table::read_card_list(as_utf8(bytes));
        require(open_table::read_card_list(list->text()).kinds == list->kinds, "a list of cards reads as itself");
    } catch (const Refusal&) {
        require(!list, "a list of cards can be read again");
    }
}

void run_csv(std::string_view bytes) {
    if (packs::is_picture(bytes)) {
        const packs::ScanPlacing scan = packs::measure_scan(bytes);
        return require(scan.width > 0 && scan.height > 0, "a scan has a size");
    }
    run_card_list(bytes);
    const std::optional<csv::Sheet> sheet = csv::read_sheet(bytes, [](const Words& row) { return row.size() > 1; });
    if (!sheet) refuse("It has no heading.");
    csv::Index headings;
    for (const std::string& heading : sheet->heading.cells) headings.add(heading);
    int number = sheet->heading.number;
    for (const csv::Row& row : sheet->rows) {
        require(std::exchange(number, row.number) < row.number, "rows are numbered in order");
        for (const std::string& cell : row.cells) {
            require(as_utf8(cell) == cell, "a cell is UTF-8");
            std::ignore = std::tuple(csv::whole_number(cell), csv::yes_or_no(cell), csv::looks_like_date(cell),
                                     csv::is_spoilt_copy(cell, row.cell(0)), headings.nearest(cell));
        }
    }
}

Words multipart_seeds() {
    return {
        "--b\r\nContent-Disposition: form-data; name=\"base\"\r\n\r\nvittoria-20\r\n"
        "--b\r\nContent-Disposition: form-data; name=\"f\"; filename=\"C:\\a/b.csv\"\r\n\r\nA,B\r\n--b--\r\n",
        "--\r\n\r\n\r\n----", "text=move+Hill%20to%C3%A9%&seat=&=x"};
}

void run_multipart(std::string_view bytes) {
    const web::Fields fields = web::is_multipart(bytes) ? web::fields_in_multipart(bytes) : web::read_fields(bytes);
    for (const auto& [name, value] : fields) require(as_utf8(value) == value, "a field is UTF-8");
    if (!web::is_multipart(bytes)) return;
    std::size_t size = 0;
    for (const packs::File& file : web::files_in_multipart(bytes)) {
        require(file.name.find_first_of("/\\") == std::string::npos, "a file's name has no folder");
        size += file.bytes.size();
    }
    require(size <= bytes.size(), "the files are no larger than the form");
}

}  // namespace

const Target pack_target{"pack", pack_seeds, run_pack};
const Target changes_target{"changes", changes_seeds, run_changes};
const Target csv_target{"csv", csv_seeds, run_csv};
const Target multipart_target{"multipart", multipart_seeds, run_multipart};

}  // namespace estafette::fuzz
