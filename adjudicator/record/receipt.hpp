#pragma once

#include <string>

#include "dice/crypto.hpp"
#include "table/json.hpp"

namespace estafette {

// The host's signed word that entry `seq` of a game has the hash `head`, and so that all before it are fixed too.
struct Receipt {
    std::string game;
    int seq = 0;
    std::string head;
    std::string signature;
    bool operator==(const Receipt&) const = default;
};

Receipt sign_receipt(const Signer& signer, std::string game, int seq, std::string head);
bool is_signed_by(const Receipt& receipt, std::string_view host_key);

Json receipt_json(const Receipt& receipt);
Receipt read_receipt(const Json& json);

// "estafette:GAME:SEQ:HEAD:SIGNATURE", for mail and pages.
std::string receipt_text(const Receipt& receipt);

// The receipts in whatever a player saved: a receipt's JSON, an answer of the API, a record or a report.
std::vector<Receipt> find_receipts(std::string_view saved);

}  // namespace estafette
