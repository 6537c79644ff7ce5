#include "mail/body_text.hpp"

#include <gumbo.h>

#include <algorithm>
#include <csetjmp>
#include <ctime>
#include <map>
#include <memory_resource>

#include "mail/wording.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

constexpr int most_html_tags = 20'000;
constexpr int deepest_html = 300;
constexpr int most_reopened_tags = 200'000;
constexpr int most_words_in_a_tag = 2'000;
constexpr std::size_t most_html_memory = std::size_t{64} << 20;

constexpr Phrases unnested_tags("|br|hr|img|meta|link|input|col|wbr|area|base|p|li|dd|dt|td|th|tr|option|");
// One of these that is left open is opened again in every later paragraph.
constexpr Phrases formatting_tags("|a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u|");
// Struck-out words are among them: nobody means those as an order.
constexpr Phrases unseen_tags("|head|title|style|script|template|s|strike|del|");
constexpr Phrases block_tags(
    "|p|div|blockquote|pre|ul|ol|li|dl|dt|dd|table|tr|hr|h1|h2|h3|h4|h5|h6|"
    "section|article|header|footer|address|center|");

// Gumbo has no limits of its own, and its time and memory grow with the square of the depth.
void check_html_size(std::string_view html) {
    std::map<std::string, int> open;
    int depth = 0;
    int tags = 0;
    int formatting = 0;
    int reopened = 0;
    for (std::size_t at = html.find('<'); at != std::string_view::npos; at = html.find('<', at + 1)) {
        if (++tags > most_html_tags) refuse("Its HTML has more than {} tags.", most_html_tags);
        reopened += formatting;
        if (reopened > most_reopened_tags) refuse("Its HTML leaves too many tags open.");
        const std::string_view tag = html.substr(at, html.find_first_of("<>", at + 1) - at);
        if (tag.size() > 1 && tag[1] >= 'A' && std::ranges::count(tag, ' ') > most_words_in_a_tag)
            refuse("Its HTML has a tag of more than {} words.", most_words_in_a_tag);
        const bool closes = html.substr(at).starts_with("</");
        const std::string_view rest = html.substr(at + (closes ? 2 : 1), 40);
        const std::string name = in_lower_case(rest.substr(0, rest.find_first_of(" \t\r\n/<>")));
        if (name.empty() || name.front() < 'a' || unnested_tags.has(name) || (closes && open[name] == 0)) continue;
        open[name] += closes ? -1 : 1;
        depth += closes ? -1 : 1;
        if (formatting_tags.has(name)) formatting += closes ? -1 : 1;
        if (depth > deepest_html) refuse("Its HTML is nested more than {} deep.", deepest_html);
    }
}

// Counting tags cannot foresee all that Gumbo makes of them. It asks for memory at every turn, so it is stopped there.
class BoundedParser {
public:
    explicit BoundedParser(const ReadingTime& time) : time_(time) {}

    // The tree lasts as long as the parser does.
    const GumboNode& parse(std::string_view html) {
        GumboOptions options = kGumboDefaultOptions;
        options.max_errors = 0;
        options.userdata = this;
        options.allocator = [](void* self, std::size_t size) { return static_cast<BoundedParser*>(self)->take(size); };
        options.deallocator = [](void* /*self*/, void* /*bytes*/) {};
        // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): an exception cannot be relied on to pass through C.
        if (setjmp(way_out_) != 0) refuse("Its HTML is too intricate. Send it as plain text.");
        return *gumbo_parse_with_options(&options, html.data(), html.size())->root;
    }

private:
    void* take(std::size_t size) {
        taken_ += size + alignof(std::max_align_t);
        if (taken_ > most_html_memory || (requests_++ % 256 == 0 && time_.is_up()))
            std::longjmp(way_out_, 1);  // NOLINT(modernize-avoid-setjmp-longjmp): as above.
        return memory_.allocate(size);
    }

    const ReadingTime& time_;
    std::pmr::monotonic_buffer_resource memory_;
    std::size_t taken_ = 0;
    std::size_t requests_ = 0;
    std::jmp_buf way_out_{};
};

std::string html_attribute(const GumboElement& element, const char* name) {
    const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
    std::string value = in_lower_case(attribute == nullptr ? "" : attribute->value);
    std::erase(value, ' ');
    return value;
}

class HtmlReader {
public:
    struct Setting {
        int depth = 0;
        bool quoted = false;
        bool preformatted = false;
    };

    void read(const GumboNode& node, Setting setting) {
        if (node.type == GUMBO_NODE_ELEMENT) {
            read_element(node.v.element, setting);
        } else if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
            write(node.v.text.text, setting);
        }
    }

    std::string finish() {
        end_block();
        return text_;
    }

private:
    void read_element(const GumboElement& element, Setting setting) {
        if (++setting.depth > 2 * deepest_html) refuse("Its HTML is nested more than {} deep.", deepest_html);
        const std::string tag = gumbo_normalized_tagname(element.tag);
        const std::string style = html_attribute(element, "style");
        if (unseen_tags.has(tag) || holds(style, "display:none") || holds(style, "line-through")) return;
        if (tag == "br") return end_line(setting.quoted);
        if (block_tags.has(tag)) end_block();
        if (tag == "td" || tag == "th") write(" ", setting);
        setting.quoted = setting.quoted || tag == "blockquote" || html_attribute(element, "type") == "cite";
        setting.preformatted = setting.preformatted || tag == "pre" || holds(style, "white-space:pre");
        if (!setting.quoted && html_attribute(element, "class") == "gmail_signature") text_ += "-- \n";
        for (unsigned i = 0; i < element.children.length; ++i) {
            read(*static_cast<const GumboNode*>(element.children.data[i]), setting);
        }
        if (block_tags.has(tag)) end_block();
    }

    void write(std::string_view words, Setting setting) {
        for (const char letter : words) {
            if (letter == '\n' && setting.preformatted) {
                end_line(setting.quoted);
            } else if (!holds(" \t\r\n", {&letter, 1})) {
                line_ += letter;
                line_quoted_ = line_quoted_ || setting.quoted;
            } else if (!line_.empty() && line_.back() != ' ') {
                line_ += ' ';
            }
        }
    }

    void end_line(bool quoted) {
        text_ += (quoted || line_quoted_ ? "> " : "") + line_ + '\n';
        line_.clear();
        line_quoted_ = false;
    }

    void end_block() {
        if (!line_.empty()) end_line(false);
    }

    std::string text_;
    std::string line_;
    bool line_quoted_ = false;
};

}  // namespace

std::string unflowed(std::string_view text, bool delete_space) {
    Words lines;
    bool flowing = false;
    std::size_t depth_before = 0;
    for (std::string line : lines_of(text)) {
        const std::size_t depth = std::min(line.find_first_not_of('>'), line.size());
        line.erase(0, depth);
        if (line.starts_with(' ')) line.erase(0, 1);
        const bool opens_signature = line == "-- ";
        if (!flowing || depth != depth_before || opens_signature) lines.emplace_back(depth > 0 ? "> " : "");
        flowing = line.ends_with(' ') && !opens_signature;
        if (flowing && delete_space) line.pop_back();
        lines.back() += line;
        depth_before = depth;
    }
    return joined(lines, "\n");
}

double ReadingTime::seconds_used() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::string html_as_text(std::string_view html, const ReadingTime& time) {
    check_html_size(html);
    BoundedParser parser(time);
    HtmlReader reader;
    reader.read(parser.parse(html), {});
    return reader.finish();
}

}  // namespace estafette
