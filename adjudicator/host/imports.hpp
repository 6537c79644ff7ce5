#pragma once

#include "host/host.hpp"
#include "store/imports.hpp"

namespace estafette {

// The records that a host keeps from other hosts, for viewing. They have ids of their own, so none can be taken for a
// game of this host, and its key signs nothing about them. The host must outlive this.
class Imports {
public:
    using Summary = store::Import;

    explicit Imports(Host& host) : state_(*host.state_) {}

    struct Kept {
        Summary summary;
        bool is_new = false;
    };
    // The record must have passed the audit. `head` is H of its last entry: it decides the id, so the same record is
    // kept once, and no record replaces another. The summary's id and time are filled in.
    Kept keep(Summary summary, const std::string& head, const std::string& record);

    // Each of these throws a Refusal if there is no such import.
    Summary summary(const std::string& id);
    std::string record(const std::string& id);
    void remove(const std::string& id);

    // The newest first, with those of private games.
    std::vector<Summary> all();

private:
    Host::State& state_;
};

}  // namespace estafette
