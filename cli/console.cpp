#include "cli/console.hpp"

#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "cli/commands.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette::cli {
namespace {

std::string last_error() {
    return std::generic_category().message(errno);
}

std::string name_of_input(const std::string& file) {
    return file == "-" ? "Standard input" : file;
}

struct FileCloser {
    void operator()(std::FILE* file) const { std::ignore = std::fclose(file); }
};

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw std::runtime_error(fmt::format("The output cannot be written: {}.", last_error()));
    }
}

void print_json(const Json& json) {
    print(dump_json(json) + "\n");
}

void remark(std::string_view text) {
    std::ignore = std::fputs(fmt::format("{}\n", text).c_str(), stderr);
}

std::string read_start_of(const std::string& file, std::size_t most) {
    const std::unique_ptr<std::FILE, FileCloser> opened(file == "-" ? nullptr : std::fopen(file.c_str(), "rb"));
    std::FILE* input = file == "-" ? stdin : opened.get();
    std::string bytes;
    std::array<char, 65'536> block{};
    while (input != nullptr && bytes.size() <= most && std::feof(input) == 0 && std::ferror(input) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), input));
    }
    if (input == nullptr || std::ferror(input) != 0)
        refuse("{} cannot be read: {}.", name_of_input(file), last_error());
    return bytes;
}

std::string read_whole(const std::string& file, std::size_t most) {
    std::string bytes = read_start_of(file, most);
    if (bytes.size() > most) refuse("{} is too long: the limit is {} bytes.", name_of_input(file), most);
    return bytes;
}

Host existing_host(const std::string& database) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(database, error);
    if (size == 0 || error == std::errc::no_such_file_or_directory) {
        refuse("There is no database at {}. Name yours with --db, or make one with \"estafette new\".", database);
    }
    return Host(database);
}

std::pair<std::string, std::string> sides_of(const std::string& value, std::string_view form) {
    const std::string text = as_utf8(value);
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos) throw WrongUsage(fmt::format("Write {}, not \"{}\".", form, text));
    return {trimmed(text.substr(0, sign)), trimmed(text.substr(sign + 1))};
}

RuleChoices rule_choices_of(const std::vector<std::string>& values) {
    constexpr std::string_view form = "--option RULE, or RULE=on or RULE=off";
    RuleChoices chosen;
    for (const std::string& value : values) {
        const auto [id, state] = sides_of(value.find('=') == std::string::npos ? value + "=on" : value, form);
        if (state != "on" && state != "off") throw WrongUsage(fmt::format("Write {}, not \"{}={}\".", form, id, state));
        chosen[id] = state == "on";
    }
    return chosen;
}

}  // namespace estafette::cli
