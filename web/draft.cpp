#include "web/draft.hpp"

namespace estafette::web {
namespace {

bool has_line(const Words& lines, int number) {
    return number >= 1 && number <= std::ssize(lines);
}

Words written_lines(const std::string& draft) {
    Words lines = lines_of(draft);
    while (!lines.empty() && trimmed(lines.back()).empty()) lines.pop_back();
    return lines;
}

}  // namespace

std::string with_line(const std::string& draft, const std::string& line) {
    Words lines = written_lines(draft);
    for (const std::string& added : lines_of(line)) lines.push_back(added);
    return joined(lines, "\n");
}

std::string without_last_line(const std::string& draft) {
    Words lines = written_lines(draft);
    if (!lines.empty()) lines.pop_back();
    return joined(lines, "\n");
}

std::string mended(const std::string& draft, const Returned& refused, const std::string& order) {
    Words lines = lines_of(draft);
    if (refused.text.empty() || !has_line(lines, refused.line)) return with_line(draft, order);
    std::string& line = lines[refused.line - 1];
    const std::size_t at = line.rfind(refused.text);
    if (at == std::string::npos) return with_line(draft, order);
    line.replace(at, refused.text.size(), order);
    return joined(lines, "\n");
}

std::string left_over(const std::string& draft, const Outcome& outcome) {
    if (!outcome.taken()) return draft;
    const Words typed = lines_of(draft);
    Words left;
    for (const Returned& refused : outcome.refused) {
        // A line may hold several orders, of which some ran; but one that is too long comes back cut short.
        const bool cut = refused.text.find('\n') == std::string::npos && has_line(typed, refused.line) &&
                         typed[refused.line - 1].find(refused.text) == std::string::npos;
        left.push_back(cut ? typed[refused.line - 1] : refused.text);
    }
    return joined(left, "\n");
}

}  // namespace estafette::web
