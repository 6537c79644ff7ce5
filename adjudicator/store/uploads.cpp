#include "store/uploads.hpp"

#include "store/connection.hpp"

namespace estafette::store {

void add_upload(Writing& writing, const Upload& upload) {
    writing.connection().run(
        "INSERT INTO uploads (id, at, placing, checked, scan) VALUES (?, ?, ?, ?, coalesce(?, x''))", upload.id,
        upload.at, upload.placing, upload.checked, Blob{upload.scan});
}

void drop_uploads(Writing& writing, const std::string& before, int most) {
    writing.connection().run(
        "WITH unused AS (SELECT rowid AS number, at FROM uploads WHERE id NOT IN (SELECT upload FROM game_scans)) "
        "DELETE FROM uploads WHERE rowid IN (SELECT number FROM unused WHERE at < ?) "
        "OR rowid IN (SELECT number FROM unused ORDER BY number DESC LIMIT -1 OFFSET ?)",
        before, most);
}

std::optional<std::string> checked_upload(const Reading& reading, const std::string& id) {
    return reading.connection().text("SELECT checked FROM uploads WHERE id = ?", id);
}

std::optional<std::string> scan_of_upload(const Reading& reading, const std::string& id) {
    return reading.connection().text("SELECT scan FROM uploads WHERE id = ? AND placing <> ''", id);
}

void show_scan_in(Writing& writing, const std::string& game, const std::string& upload) {
    writing.connection().run(
        "INSERT INTO game_scans (game, upload) SELECT ?, id FROM uploads WHERE id = ? AND placing <> ''", game, upload);
}

std::optional<GameScan> scan_shown_in(const Reading& reading, const std::string& game) {
    Rows rows = reading.connection().query(
        "SELECT id, placing FROM game_scans JOIN uploads ON id = upload WHERE game = ?", game);
    if (!rows.next()) return std::nullopt;
    return GameScan{rows.text(0), rows.text(1)};
}

}  // namespace estafette::store
