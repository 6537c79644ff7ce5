#include "host/imports.hpp"

#include "dice/crypto.hpp"
#include "host/state.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// Too many to guess, since a private game's import is seen by whoever has its address.
constexpr std::size_t import_id_digits = 24;

[[noreturn]] void refuse_unknown_import() {
    refuse(Refusal::Kind::NotFound, "There is no such imported game.");
}

}  // namespace

Imports::Kept Imports::keep(Summary summary, const std::string& head, const std::string& record) {
    summary.id = keyed_hash(state_.secrets.secret, "import:" + head).substr(0, import_id_digits);
    summary.imported_at = state_.now();
    store::Writing writing(state_.store);
    const bool is_new = store::add_import(writing, summary, record);
    writing.commit();
    return {this->summary(summary.id), is_new};
}

Imports::Summary Imports::summary(const std::string& id) {
    std::optional<Summary> found = store::import_called(store::Reading(state_.store), id);
    if (!found) refuse_unknown_import();
    return std::move(*found);
}

std::string Imports::record(const std::string& id) {
    std::optional<std::string> found = store::imported_record(store::Reading(state_.store), id);
    if (!found) refuse_unknown_import();
    return std::move(*found);
}

void Imports::remove(const std::string& id) {
    store::Writing writing(state_.store);
    if (!store::remove_import(writing, id)) refuse_unknown_import();
    writing.commit();
}

std::vector<Imports::Summary> Imports::all() {
    return store::all_imports(store::Reading(state_.store));
}

}  // namespace estafette
