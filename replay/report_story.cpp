// Entries as sentences. The rules tell all that is public, so this adds only what they cannot know or do not see.
#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "replay/report.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

std::string roll_sentence(const Pack& pack, const Roll& roll) {
    const int count = static_cast<int>(roll.dice.size());
    const std::string kind = roll.sides == 6 ? "" : fmt::format("{}-sided ", roll.sides);
    return fmt::format("{} rolls {} for {}{}{}{}", roll.seat ? pack[roll.seat].name : "The umpire",
                       counted(count, kind + "die", kind + "dice"), roll.purpose,
                       roll.reasons.empty() ? "" : " (" + roll.reasons + ")", count == 0 ? "." : ": ",
                       fmt::join(roll.dice, " "));
}

// Cards that went unseen from one pile to another.
struct HiddenPacket {
    Pile from;
    Pile to;
    Words cards;
};

// The seat that can see the faces of a pile that others cannot.
Seat holder_of(const Pack& pack, Pile pile) {
    return pack[pile].sight == Sight::Owner ? pack[pile].owner : Seat();
}

StoryLine packet_line(const Pack& pack, const HiddenPacket& packet) {
    const Seat giver = holder_of(pack, packet.from);
    const Seat taker = holder_of(pack, packet.to);
    const std::string cards = listed(packet.cards);
    StoryLine line{.kind = StoryLine::Kind::Private, .seat = taker ? taker : giver};
    if (taker && !giver) {
        line.text = fmt::format("{} draws {}.", pack[taker].name, cards);
    } else if (taker && pack[giver].hand == packet.from && pack[taker].hand == packet.to) {
        line.text = fmt::format("{} loses {} to {}.", pack[giver].name, cards, pack[taker].name);
    } else if (giver && !taker) {
        line.text = fmt::format("{} puts {} in {}.", pack[giver].name, cards, pack[packet.to].name);
    } else {
        line.text = fmt::format("From {} to {}: {}.", pack[packet.from].name, pack[packet.to].name, cards);
    }
    return line;
}

std::string notice_of(const Pack& pack, const Founding& founding, const Entry& entry) {
    switch (entry.type) {
        case EntryType::Created:
            return fmt::format("A game of {} is set up.", pack.scenario(founding.scenario).title);
        case EntryType::Joined:
            return fmt::format("{} joins with the phrase \"{}\".", entry.player, entry.phrase);
        case EntryType::TakenBack:
            return "The step in progress is taken back. " + entry.why;
        case EntryType::TakenUp:
            return "The step in progress is taken up again. " + entry.why;
        case EntryType::Resigned:
            return pack[entry.seat].name + (entry.forfeit ? " has run out of time, and forfeits." : " resigns.");
        case EntryType::Replaced:
            return trimmed(fmt::format(
                "{} takes over {}. {}", entry.computer ? "The computer" : entry.successor,
                listed(pack.names_of(founding.players[founding.player_named(entry.player)].seats)), entry.why));
        case EntryType::Rekeyed:
            return "The dice and cards have new keys, and each player must give a fresh phrase. " + entry.why;
        case EntryType::Finished:
            return "The game is over. " + entry.result.text;
        case EntryType::Proposed:
            return fmt::format("{} proposes ruling {}: {}", entry.ruling.player, entry.ruling.number,
                               account_of(entry.ruling));
        case EntryType::Agreed:
            return fmt::format("{} agrees to ruling {}.", entry.player, entry.ruling.number);
        case EntryType::Dropped:
            return fmt::format("Ruling {} is dropped. {}", entry.ruling.number,
                               entry.player.empty() ? entry.why : entry.player + " does not want it.");
        case EntryType::Ruled:
            return fmt::format("Ruling {} takes effect, as every player agreed: {}.", entry.ruling.number,
                               text_of(entry.ruling));
        case EntryType::Ordered:
        case EntryType::Continued:
        case EntryType::Undone:
            break;
    }
    return {};
}

class StoryTeller {
public:
    StoryTeller(const Pack& pack, StoryEntry& told) : pack_(pack), told_(told) {}

    void tell(const Event& event) {
        if (const auto* sentence = std::get_if<Told>(&event)) {
            if (sentence->only) return add({StoryLine::Kind::Private, Topic::None, sentence->only, sentence->text});
            const bool undone = told_.type == EntryType::Undone;
            add({undone ? StoryLine::Kind::Notice : StoryLine::Kind::Sentence, sentence->topic, {}, sentence->text});
        } else if (const auto* roll = std::get_if<Roll>(&event)) {
            add({StoryLine::Kind::Roll, Topic::None, roll->seat, roll_sentence(pack_, *roll), *roll});
        } else if (const auto* moved = std::get_if<CardMoved>(std::get_if<Fact>(&event))) {
            const Seat holder = holder_of(pack_, moved->from);
            const bool kept = holder && holder == holder_of(pack_, moved->to);
            // The pack lacks the names of a deck that the players made, so the rules tell of its cards themselves.
            if (pack_[pack_[moved->card].deck].blank) return;
            if (!kept && !sees(pack_, {}, moved->from) && !sees(pack_, {}, moved->to)) gather(*moved);
        }
    }

    void finish() {
        for (const HiddenPacket& packet : std::exchange(packets_, {}))
            told_.lines.push_back(packet_line(pack_, packet));
    }

private:
    void add(StoryLine line) {
        finish();
        told_.lines.push_back(std::move(line));
    }

    // A deal goes round the table, and reads better as one line for each hand.
    void gather(const CardMoved& moved) {
        const auto is_draw = [&](Pile from) { return !holder_of(pack_, from) && holder_of(pack_, moved.to); };
        const auto same_way = [&](const HiddenPacket& packet) {
            return packet.to == moved.to &&
                   (packet.from == moved.from || (is_draw(packet.from) && is_draw(moved.from)));
        };
        auto packet = std::ranges::find_if(packets_, same_way);
        if (packet == packets_.end()) packet = packets_.insert(packet, {moved.from, moved.to});
        packet->cards.push_back(card_text(pack_[moved.card]));
    }

    const Pack& pack_;
    StoryEntry& told_;
    std::vector<HiddenPacket> packets_;
};

}  // namespace

StoryEntry story_entry(const Pack& pack, const Founding& founding, const Entry& entry) {
    StoryEntry told{entry.seq, entry.at, entry.type};
    if (entry.type == EntryType::Ordered) {
        told.lines.push_back(
            {StoryLine::Kind::Order, Topic::None, entry.seat, pack[entry.seat].name + ": " + entry.order});
    } else if (std::string notice = notice_of(pack, founding, entry); !notice.empty()) {
        told.lines.push_back({StoryLine::Kind::Notice, Topic::None, entry.seat, std::move(notice)});
    }
    StoryTeller teller(pack, told);
    for (const Event& event : entry.events) teller.tell(event);
    teller.finish();
    return told;
}

std::string_view name_of(StoryLine::Kind kind) {
    constexpr std::array<std::string_view, 5> names{"order", "sentence", "roll", "private", "notice"};
    return names[static_cast<std::size_t>(kind)];
}

Story story_of(const Transcript& transcript) {
    const Pack& pack = transcript.box->pack();
    Story story;
    for (const WrittenEntry& written : transcript.entries) {
        story.push_back(story_entry(pack, transcript.founding, read_entry(pack, written)));
    }
    return story;
}

std::string story_text(const Story& story) {
    std::string text;
    for (const StoryEntry& entry : story) {
        for (const StoryLine& line : entry.lines) {
            if (line.topic == Topic::Turn || line.topic == Topic::Phase) {
                text += (text.empty() ? "" : "\n") + folded(line.text);
            } else if (line.kind == StoryLine::Kind::Order || line.kind == StoryLine::Kind::Notice) {
                text += folded(line.text, "  ", "      ");
            } else if (line.roll && !line.roll->dice.empty()) {
                // The faces are easier to count on a line of their own.
                const std::size_t faces = line.text.rfind(':') + 1;
                text += folded(line.text.substr(0, faces), "    ", "      ");
                text += folded(line.text.substr(faces), "        ", "        ");
            } else {
                text +=
                    folded(line.kind == StoryLine::Kind::Private ? "(" + line.text + ")" : line.text, "    ", "      ");
            }
        }
    }
    return text;
}

}  // namespace estafette
