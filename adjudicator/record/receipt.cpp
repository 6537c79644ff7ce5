#include "record/receipt.hpp"

#include <nlohmann/json.hpp>

#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

constexpr std::string_view receipt_prefix = "estafette:";
constexpr std::size_t signature_digits = 128;

std::string signed_text(const Receipt& receipt) {
    return fmt::format("{}{}:{}:{}", receipt_prefix, receipt.game, receipt.seq, receipt.head);
}

// A receipt has no object inside it, so it can be picked out of whatever was saved with it.
void add_json_receipts(std::string_view text, std::vector<Receipt>& receipts) {
    for (std::size_t start = text.find('{'); start != std::string_view::npos; start = text.find('{', start + 1)) {
        const std::size_t end = std::min(text.find_first_of("{}", start + 1), text.size());
        const std::string_view object = text.substr(start, end + 1 - start);
        if (object.find("\"signature\"") == std::string_view::npos) continue;
        try {
            receipts.push_back(read_receipt(parse_json(object, "The receipt")));
        } catch (const Refusal&) {
            continue;  // It is something else.
        }
    }
}

// Mail programs fold and quote a long line, so spaces, line ends and their marks do not count.
void add_text_receipts(std::string text, std::vector<Receipt>& receipts) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '>' || c == '='; });
    for (std::size_t at = text.find(receipt_prefix); at != std::string::npos; at = text.find(receipt_prefix, at + 1)) {
        const Words parts = words_of(std::string_view(text).substr(at + receipt_prefix.size(), 300));
        if (parts.size() < 7 || parts[2].size() > 9 || parts[2].find_first_not_of("0123456789") != std::string::npos) {
            continue;
        }
        receipts.push_back({parts[0], std::stoi(parts[2]), parts[4], parts[6].substr(0, signature_digits)});
    }
}

}  // namespace

Receipt sign_receipt(const Signer& signer, std::string game, int seq, std::string head) {
    Receipt receipt{std::move(game), seq, std::move(head)};
    receipt.signature = signer.sign(signed_text(receipt));
    return receipt;
}

bool is_signed_by(const Receipt& receipt, std::string_view host_key) {
    return signature_holds(host_key, signed_text(receipt), receipt.signature);
}

Json receipt_json(const Receipt& receipt) {
    return {{"type", "receipt"},
            {"game", receipt.game},
            {"seq", receipt.seq},
            {"head", receipt.head},
            {"signature", receipt.signature}};
}

Receipt read_receipt(const Json& json) {
    return {text_field(json, "game"), number_field(json, "seq"), text_field(json, "head"),
            text_field(json, "signature")};
}

std::string receipt_text(const Receipt& receipt) {
    return signed_text(receipt) + ":" + receipt.signature;
}

std::vector<Receipt> find_receipts(std::string_view saved) {
    const std::string text = as_utf8(saved);
    std::vector<Receipt> receipts;
    add_json_receipts(text, receipts);
    add_text_receipts(text, receipts);
    return receipts;
}

}  // namespace estafette
