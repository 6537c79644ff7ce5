#include "store/imports.hpp"

#include "store/connection.hpp"

namespace estafette::store {
namespace {

Import import_in(const Rows& rows) {
    return {rows.text(0),        rows.text(1),   rows.text(2), rows.text(3),
            rows.number(4) != 0, rows.number(5), rows.text(6), rows.text(7)};
}

}  // namespace

bool add_import(Writing& writing, const Import& import, const std::string& record) {
    if (import_called(writing, import.id)) return false;
    writing.connection().run(
        "INSERT INTO imports (id, game, title, players, private, seq, result, imported_at, record) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        import.id, import.game, import.title, import.players, import.is_private ? 1 : 0, import.seq, import.result,
        import.imported_at, record);
    return true;
}

bool remove_import(Writing& writing, const std::string& id) {
    if (!import_called(writing, id)) return false;
    writing.connection().run("DELETE FROM imports WHERE id = ?", id);
    return true;
}

std::optional<Import> import_called(const Reading& reading, const std::string& id) {
    Rows rows = reading.connection().query(
        "SELECT id, game, title, players, private, seq, result, imported_at FROM imports WHERE id = ?", id);
    return rows.next() ? std::optional(import_in(rows)) : std::nullopt;
}

std::optional<std::string> imported_record(const Reading& reading, const std::string& id) {
    return reading.connection().text("SELECT record FROM imports WHERE id = ?", id);
}

std::vector<Import> all_imports(const Reading& reading) {
    Rows rows = reading.connection().query(
        "SELECT id, game, title, players, private, seq, result, imported_at FROM imports ORDER BY number DESC");
    std::vector<Import> imports;
    while (rows.next()) imports.push_back(import_in(rows));
    return imports;
}

}  // namespace estafette::store
