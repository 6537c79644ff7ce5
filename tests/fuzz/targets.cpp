#include "fuzz/targets.hpp"

#include "table/refusal.hpp"

namespace estafette::fuzz {

const Target& target_called(std::string_view name) {
    Words names;
    for (const Target* target : {&orders_target, &standing_target, &reply_target, &record_target, &pack_target,
                                 &changes_target, &csv_target, &multipart_target}) {
        if (target->name == name) return *target;
        names.emplace_back(target->name);
    }
    refuse("There is no target \"{}\". Choose from: {}.", name, joined(names, ", "));
}

bool feed(const Target& target, std::string_view bytes) {
    try {
        target.run(bytes);
        return true;
    } catch (const Refusal& refusal) {
        require(!std::string_view(refusal.what()).empty(), "a refusal says why");
        return false;
    }
}

}  // namespace estafette::fuzz
