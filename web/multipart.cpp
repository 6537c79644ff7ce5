#include "web/multipart.hpp"

#include <algorithm>
#include <functional>

#include "table/text.hpp"

namespace estafette::web {
namespace {

constexpr std::size_t longest_boundary = 72;
constexpr std::size_t most_form_parts = 200;
constexpr std::size_t longest_part_heading = 2'000;
constexpr std::size_t longest_part_field = 100'000;

struct FormPart {
    std::string name;
    std::optional<std::string> file;
    std::string_view bytes;
};

std::optional<std::string> parameter_in(std::string_view heading, std::string_view name) {
    const std::string opening = fmt::format(" {}=\"", name);
    const std::size_t start = in_lower_case(heading).find(opening);
    if (start == std::string::npos) return std::nullopt;
    heading.remove_prefix(start + opening.size());
    return as_utf8(heading.substr(0, heading.find('"')));
}

std::vector<FormPart> form_parts(std::string_view body) {
    const std::string boundary = "\r\n" + std::string(body.substr(0, body.find("\r\n")));
    const std::boyer_moore_horspool_searcher searcher(boundary.begin(), boundary.end());
    std::vector<FormPart> parts;
    for (body.remove_prefix(boundary.size() - 2); !body.starts_with("--");) {
        const std::size_t end = std::search(body.begin(), body.end(), searcher) - body.begin();
        const std::size_t blank_line = body.substr(0, std::min(end, longest_part_heading)).find("\r\n\r\n");
        if (end == body.size() || blank_line == std::string_view::npos)
            refuse("The upload did not arrive whole. Send it again.");
        if (parts.size() == most_form_parts) refuse("An upload has at most {} parts.", most_form_parts);
        const std::string_view heading = body.substr(0, blank_line);
        parts.push_back({parameter_in(heading, "name").value_or(""), parameter_in(heading, "filename"),
                         body.substr(blank_line + 4, end - blank_line - 4)});
        body.remove_prefix(end + boundary.size());
    }
    return parts;
}

}  // namespace

bool is_multipart(std::string_view body) {
    return body.starts_with("--") && body.substr(0, longest_boundary + 2).find("\r\n") != std::string_view::npos;
}

Fields fields_in_multipart(std::string_view body) {
    Fields fields;
    for (const FormPart& part : form_parts(body)) {
        if (part.file) continue;
        if (part.bytes.size() > longest_part_field) refuse("The field \"{}\" is too long.", part.name);
        fields[part.name] = as_utf8(part.bytes);
    }
    return fields;
}

std::vector<packs::File> files_in_multipart(std::string_view body) {
    std::vector<packs::File> files;
    for (const FormPart& part : form_parts(body)) {
        if (!part.file || (part.file->empty() && part.bytes.empty())) continue;
        files.push_back({part.file->substr(part.file->find_last_of("/\\") + 1), std::string(part.bytes)});
    }
    return files;
}

}  // namespace estafette::web
