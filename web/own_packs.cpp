#include "web/own_packs.hpp"

#include <nlohmann/json.hpp>

#include "games/games.hpp"
#include "host/uploads.hpp"
#include "packs/changes.hpp"
#include "packs/differences.hpp"
#include "packs/sheets.hpp"
#include "replay/pack_check.hpp"
#include "web/browser.hpp"
#include "web/exhibit.hpp"
#include "web/multipart.hpp"
#include "web/new_game.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

constexpr std::string_view points_heading = "Place,Scan x,Scan y";
constexpr std::string_view whole_pack_file = "whole-pack.json";

// A check takes a processor for some seconds, so there is one at a time.
packs::Checked check_in_turn(const Visit& visit, const std::vector<packs::File>& files, const std::string& base) {
    const std::unique_lock turn(visit.memory.checking, std::chrono::seconds(2));
    if (!turn) refuse(Refusal::Kind::Conflict, "Another pack is being checked. Send yours again in a minute.");
    return check_own_pack(files, base);
}

Json pack_finding_values(const std::vector<packs::Finding>& findings) {
    Json values;
    for (const packs::Finding& finding : findings)
        values["findings"].push_back({{"place", finding.place}, {"text", finding.text}});
    return values;
}

Json difference_values(const Words& differences) {
    if (differences.empty()) return nullptr;
    return {{"lines", differences}, {"count", counted(static_cast<int>(differences.size()), "difference")}};
}

void add_downloads(const std::string& scenario, Json& page) {
    const std::shared_ptr<const Box> box = box_with_scenario(scenario);
    const std::string folder = "/scenarios/" + url_encoded(scenario) + "/pack/";
    page["chosen"] = {{"id", scenario},
                      {"name", box->pack().scenario(scenario).title},
                      {"whole", folder + std::string(whole_pack_file)}};
    page["credits"] = credits_of(box->pack());
    for (const packs::File& file : packs::sheets_of(packs::our_pack_called(scenario))) {
        const bool anothers = file.name.starts_with("setup-") && file.name != "setup-" + scenario + ".csv";
        if (anothers || !file.name.ends_with(".csv")) continue;
        page["chosen"]["sheets"].push_back({{"file", file.name}, {"link", folder + url_encoded(file.name)}});
    }
}

Response pack_upload_form(const Visit& visit, Json page, int status) {
    const std::string points = visit.fields.get("points");
    page.update({{"title", "Your own pack"},
                 {"styles", Words{"lobby", "own-pack"}},
                 {"modules", Words{"scan-points"}},
                 {"points", points.empty() ? std::string(points_heading) + "\n" : points},
                 {"asks_for_key", lacks_host_key(visit) || visit.fields.contains("host-key")},
                 {"host_key", visit.request.method == "POST" ? visit.fields.get("host-key") : ""}});
    if (const std::string scenario = visit.fields.get("scenario"); !scenario.empty()) {
        add_downloads(scenario, page);
    } else {
        for (const auto& box : built_in_boxes()) {
            for (const Scenario& offered : box->pack().scenarios) {
                page["scenarios"].push_back(
                    {{"name", offered.title}, {"link", "/packs?scenario=" + url_encoded(offered.id)}});
            }
        }
    }
    return page_response(visit, "own-pack", std::move(page), status);
}

std::string pack_upload_path(const std::string& id) {
    return "/packs/" + url_encoded(id);
}

Response checked_pack_form(const Visit& visit, const std::string& problem, int status) {
    const std::string id = visit.parts.get("pack");
    const packs::Checked checked = Uploads(visit.host).checked(id);
    const std::string asked = visit.fields.get("scenario");
    const std::string scenario = std::ranges::count(checked.scenarios, asked) > 0 ? asked : checked.scenarios.front();
    const std::shared_ptr<const Box> box = open_box(checked.text);
    const Pack& pack = box->pack();
    std::optional<MapUnderlay> underlay;
    if (checked.placing) underlay = underlay_of(*checked.placing, pack_upload_path(id) + "/scan");
    Json page = new_game_values(visit, *box, pack.scenario(scenario));
    page.update({{"title", pack.scenario(scenario).title},
                 {"summary", pack.scenario(scenario).summary},
                 {"styles", Words{"lobby", "own-pack"}},
                 {"action", pack_upload_path(id) + "/games"},
                 {"pack", id},
                 {"problem", problem},
                 {"map", setup_svg(pack, scenario, underlay)},
                 {"has_scan", underlay.has_value()},
                 {"differences", difference_values(checked.differences)},
                 {"notes", pack_finding_values(checked.findings.notes)},
                 {"trials", checked.trials},
                 {"days", Uploads::days_kept},
                 {"credits", credits_of(pack)}});
    for (const Scenario& other : pack.scenarios) {
        if (other.id == scenario) continue;
        page["others"]["scenarios"].push_back(
            {{"name", other.title}, {"link", pack_upload_path(id) + "?scenario=" + url_encoded(other.id)}});
    }
    return page_response(visit, "checked-pack", std::move(page), status);
}

Response scan_response(std::string bytes) {
    std::string type = packs::measure_scan(bytes).type;
    return {200,
            std::move(type),
            std::move(bytes),
            {{"Cache-Control", "private, max-age=86400"}, {"Cross-Origin-Resource-Policy", "same-origin"}}};
}

}  // namespace

std::optional<MapUnderlay> underlay_for(const Visit& visit, const Caller& caller) {
    const std::optional<packs::ScanPlacing> placing = Uploads(visit.host).placing_for(caller);
    if (!placing) return std::nullopt;
    return underlay_of(*placing, page_link(caller, "/scan"));
}

void add_differences(const Box& box, Json& page) {
    page["differences"] = difference_values(packs::differences_from_ours(box));
}

Response own_pack_page(const Visit& visit) {
    return pack_upload_form(visit, Json::object(), 200);
}

Response our_pack_file(const Visit& visit) {
    const Json& pack = packs::our_pack_called(visit.parts.get("scenario"));
    const std::string name = visit.parts.get("file");
    if (name == whole_pack_file) return download_response("application/json", name, packs::readable_json(pack));
    for (packs::File& file : packs::sheets_of(pack, visit.fields.contains("semicolons") ? ';' : ',')) {
        if (file.name != name) continue;
        return download_response(name.ends_with(".csv") ? "text/csv; charset=utf-8" : "application/json", name,
                                 std::move(file.bytes));
    }
    refuse(Refusal::Kind::NotFound, "That pack has no such sheet.");
}

Response upload_pack(const Visit& visit) {
    try {
        check_may_create(visit);
        if (!is_multipart(visit.request.body)) refuse("Choose the files to check.");
        std::vector<packs::File> files = files_in_multipart(visit.request.body);
        const std::string points = trimmed(visit.fields.get("points"));
        if (!points.empty() && points != points_heading) files.push_back({"The scan's points", points});
        const std::string scenario = visit.fields.get("scenario");
        const packs::Checked checked = check_in_turn(visit, files, scenario);
        if (!checked.passed()) {
            const std::string count = counted(static_cast<int>(checked.findings.faults.size()), "fault");
            return pack_upload_form(visit,
                                    {{"faults", pack_finding_values(checked.findings.faults)},
                                     {"fault_count", count},
                                     {"notes", pack_finding_values(checked.findings.notes)}},
                                    422);
        }
        Response response = redirect_to(pack_upload_path(Uploads(visit.host).keep(checked, files)) +
                                        "?scenario=" + url_encoded(scenario));
        keep_host_key(visit, response);
        return response;
    } catch (const Refusal& refusal) {
        return pack_upload_form(visit, {{"problem", refusal.what()}}, status_of(refusal));
    }
}

Response uploaded_pack_page(const Visit& visit) {
    return checked_pack_form(visit, "", 200);
}

Response uploaded_scan(const Visit& visit) {
    return scan_response(Uploads(visit.host).scan(visit.parts.get("pack")));
}

Response create_game_from_pack(const Visit& visit) {
    const std::string id = visit.parts.get("pack");
    const Pack pack = read_pack(Uploads(visit.host).checked(id).text);
    try {
        NewGame game = game_in_form(pack, visit.fields);
        game.pack = id;
        return create_from_form(visit, game);
    } catch (const Refusal& refusal) {
        return checked_pack_form(visit, refusal.what(), status_of(refusal));
    }
}

Response game_scan(const Visit& visit) {
    return scan_response(Uploads(visit.host).scan_for(viewer_of(visit)));
}

Response api_our_pack(const Visit& visit) {
    return json_response(packs::our_pack_called(visit.parts.get("scenario")));
}

Response api_upload_pack(const Visit& visit) {
    check_may_create(visit);
    const std::string& body = visit.request.body;
    const std::vector<packs::File> files =
        is_multipart(body) ? files_in_multipart(body) : std::vector<packs::File>{{"The request's body", body}};
    const packs::Checked checked = check_in_turn(visit, files, visit.request.query().get("base"));
    Json report = packs::report_json(checked);
    if (!checked.passed()) {
        report["error"] = packs::faults_text(checked);
        return json_response(report, 422);
    }
    report["pack"] = Uploads(visit.host).keep(checked, files);
    return json_response(report, 201);
}

// Before joining, a player of a private game has only their invitation to show.
Response api_differences(const Visit& visit) {
    const std::string code = visit.request.query().get("code");
    const Outlook outlook = code.empty() ? visit.host.view(visit.host.identify(visit.game(), visit.request.bearer()))
                                         : visit.host.invited(visit.game(), code).outlook;
    return json_response({{"differences", packs::differences_from_ours(*outlook.box)}});
}

}  // namespace estafette::web
