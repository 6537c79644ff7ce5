#include "replay/timeline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <limits>
#include <utility>

#include "replay/map_ink.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

using LandmarkKind = Chronicle::Landmark::Kind;

// In pixels.
constexpr int turn_row_height = 17;
constexpr int chart_height = 56;
constexpr int chart_margin = 7;
constexpr int mark_row_height = 15;

// Marks that are closer than this share of the width would hide one another.
constexpr double closest_marks = 1.0 / 160;
// A turn that is narrower than this share has no room for its number.
constexpr double narrowest_numbered_turn = 1.0 / 60;
constexpr int most_turns_told_apart = 36;

constexpr std::string_view neutral_ink = "#26221c";

std::string ink_of(const Pack& pack, Seat seat) {
    return seat ? drawing::plain_colour(pack[seat].colour) : std::string(neutral_ink);
}

// Lines differ by more than colour.
std::string line_style(const Pack& pack, const Chronicle& chronicle, Track track) {
    constexpr std::array<std::string_view, 4> dashes{"none", "7 3", "2 2.5", "10 3 2 3"};
    const auto& series = chronicle.series();
    const auto number = std::ranges::find(series, track, &Chronicle::Series::track) - series.begin();
    return fmt::format(R"(fill="none" stroke="{}" stroke-width="2" stroke-dasharray="{}")",
                       ink_of(pack, pack[track].seat), dashes.at(static_cast<std::size_t>(number) % dashes.size()));
}

// The first number in a turn's sentence is its own, or its year.
std::string short_name_of_turn(const std::string& sentence, int ordinal) {
    constexpr const char* digits = "0123456789";
    const std::size_t start = sentence.find_first_of(digits);
    if (start == std::string::npos) return std::to_string(ordinal);
    return sentence.substr(start, sentence.find_first_not_of(digits, start) - start);
}

// The start of the first word in which a turn's sentence differs from the last, such as its month.
std::string changed_word(const std::string& before, const std::string& sentence) {
    const std::size_t differs = std::ranges::mismatch(before, sentence).in2 - sentence.begin();
    const std::size_t start = differs == 0 ? 0 : sentence.rfind(' ', differs - 1) + 1;
    const auto is_plain = [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) != 0; };
    const std::string word = sentence.substr(start, 3);
    return {word.begin(), std::ranges::find_if_not(word, is_plain)};
}

class TimelinePainter {
public:
    TimelinePainter(const Pack& pack, const Chronicle& chronicle, std::string_view link)
        : pack_(pack), chronicle_(chronicle), link_(xml_escaped(link)), span_(std::max(1, chronicle.last())) {}

    std::string paint(int at) {
        std::string svg = turns();
        Words charts;
        for (const Chronicle::Series& series : chronicle_.series()) {
            const std::string& title = pack_[series.track].chart;
            if (std::ranges::count(charts, title) > 0) continue;
            charts.push_back(title);
            svg += chart(title);
        }
        svg += marks(LandmarkKind::Combat, "combat", R"(<path d="M-4-4L4 4M4-4L-4 4"/>)");
        svg += marks(LandmarkKind::CardPlay, "card", R"(<rect x="-2" y="-4.5" width="4" height="9" rx="1"/>)");
        svg += marks(LandmarkKind::Ruling, "ruling", R"(<path d="M0-5L5 0L0 5L-5 0Z"/>)");
        // The cursor is a picture of its own, so that a browser can move it without painting the rest again.
        return fmt::format(R"(<svg width="100%" height="{0}" aria-hidden="true">{1}</svg>)"
                           R"(<svg width="100%" height="{0}" aria-hidden="true">)"
                           R"(<svg data-cursor="" x="{2}"><path class="cursor" d="M0 0V{0}"/></svg></svg>)",
                           top_ + 2, svg, across(at));
    }

private:
    [[nodiscard]] std::string across(int seq) const { return fmt::format("{:.2f}%", 100.0 * seq / span_); }

    // If there are very many, those that go by the same number, as the hours of a day do, make one band.
    std::string turns() {
        const auto count = std::ranges::count(chronicle_.landmarks(), LandmarkKind::Turn, &Chronicle::Landmark::kind);
        std::vector<std::pair<const Chronicle::Landmark*, std::string>> bands;
        std::string number;
        int ordinal = 0;
        for (const Chronicle::Landmark& landmark : chronicle_.landmarks()) {
            if (landmark.kind != LandmarkKind::Turn) continue;
            const std::string before = std::exchange(number, short_name_of_turn(landmark.text, ++ordinal));
            if (number != before) {
                bands.emplace_back(&landmark, number);
            } else if (count <= most_turns_told_apart) {
                bands.emplace_back(&landmark, changed_word(bands.back().first->text, landmark.text));
            }
        }
        std::string svg;
        for (std::size_t i = 0; i < bands.size(); ++i) {
            const auto& [first, name] = bands[i];
            const int entries = (i + 1 < bands.size() ? bands[i + 1].first->seq : span_) - first->seq;
            svg += fmt::format(R"(<svg class="turn" x="{}" width="{}"><title>{}</title>)"
                               R"(<rect width="100%" height="100%"/><text x="3" y="12">{}</text></svg>)",
                               across(first->seq), across(entries), xml_escaped(first->text),
                               entries < narrowest_numbered_turn * span_ ? "" : xml_escaped(name));
        }
        top_ += turn_row_height;
        return svg;
    }

    std::string chart(const std::string& title) {
        std::vector<const Chronicle::Series*> plotted;
        double least = std::numeric_limits<double>::max();
        double most = -least;
        for (const Chronicle::Series& series : chronicle_.series()) {
            if (pack_[series.track].chart != title) continue;
            plotted.push_back(&series);
            for (const Chronicle::Series::Reading& reading : series.readings) {
                least = std::min<double>(least, reading.value);
                most = std::max<double>(most, reading.value);
            }
        }
        most = std::max(most, least + 1);
        const auto down = [&](double value) {
            return chart_margin + (chart_height - 2 * chart_margin) * (most - value) / (most - least);
        };
        std::string scale;
        for (const double value : {most, least}) {
            scale +=
                fmt::format(R"(<line x2="100%" y1="{0:.1f}" y2="{0:.1f}"/><text x="-5" y="{0:.1f}">{1:.0f}</text>)",
                            top_ + down(value), value);
        }
        std::string lines;
        for (std::size_t i = 0; i < plotted.size(); ++i) {
            // Lines of the same value lie side by side.
            const double aside = 1.2 * (static_cast<double>(i) - static_cast<double>(plotted.size() - 1) / 2);
            std::string path = fmt::format("M0 {:.1f}", down(plotted[i]->readings.front().value) + aside);
            for (const Chronicle::Series::Reading& reading : plotted[i]->readings) {
                path += fmt::format("H{}V{:.1f}", reading.seq, down(reading.value) + aside);
            }
            lines += fmt::format(R"(<path d="{}H{}" {} vector-effect="non-scaling-stroke"/>)", path, span_,
                                 line_style(pack_, chronicle_, plotted[i]->track));
        }
        top_ += chart_height;
        return fmt::format(R"(<g class="scale">{0}</g><svg y="{1}" width="100%" height="{2}" viewBox="0 0 {3} {2}" )"
                           R"(preserveAspectRatio="none">{4}</svg>)",
                           scale, top_ - chart_height, chart_height, span_, lines);
    }

    // A row, if the game has any of that kind.
    std::string marks(LandmarkKind kind, std::string_view name, std::string_view shape) {
        std::string svg;
        int drawn = -span_;
        for (const Chronicle::Landmark& landmark : chronicle_.landmarks()) {
            if (landmark.kind != kind || landmark.seq - drawn < closest_marks * span_) continue;
            drawn = landmark.seq;
            svg += fmt::format(R"(<a href="{0}{1}" data-at="{1}" tabindex="-1"><title>{2}</title>)"
                               R"(<svg x="{3}" y="{4}" color="{5}">{6}</svg></a>)",
                               link_, landmark.seq, xml_escaped(landmark.text), across(landmark.seq),
                               top_ + mark_row_height / 2, ink_of(pack_, landmark.seat), shape);
        }
        if (svg.empty()) return svg;
        top_ += mark_row_height;
        return fmt::format(R"(<g class="mark {}">{}</g>)", name, svg);
    }

    const Pack& pack_;
    const Chronicle& chronicle_;
    std::string link_;
    int span_;
    int top_ = 0;  // Of the next row.
};

}  // namespace

std::string timeline_svg(const Pack& pack, const Chronicle& chronicle, int at, std::string_view link) {
    return TimelinePainter(pack, chronicle, link).paint(at);
}

std::string timeline_key_svg(const Pack& pack, const Chronicle& chronicle, Track track) {
    return fmt::format(R"(<svg width="18" height="10" aria-hidden="true"><path d="M0 5H18" {}/></svg>)",
                       line_style(pack, chronicle, track));
}

}  // namespace estafette
