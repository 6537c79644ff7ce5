#include "replay/playback.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "record/reel.hpp"
#include "table/fact_json.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

class HostedPlayback : public Playback {
public:
    HostedPlayback(Host& host, const Caller& caller) : HostedPlayback(host, caller, host.transcript(caller, 0, 0)) {}

    [[nodiscard]] Outlook frame(int seq, Seats eyes) const override {
        Outlook outlook = host_.frame(caller_, seq, eyes == entitlement() ? std::nullopt : std::optional(eyes));
        // The game is over, so this is nobody's in particular.
        if (latest_.status == Status::Finished) outlook.player.reset();
        return outlook;
    }
    [[nodiscard]] Transcript transcript(int first, int last) const override {
        return host_.transcript(caller_, first, last);
    }
    [[nodiscard]] Story story(int first, int last, Seats eyes) const override {
        Story told;
        for (const Entry& entry : host_.retold(caller_, first, last, eyes))
            told.push_back(story_entry(latest_.box->pack(), founding_, entry));
        return told;
    }
    [[nodiscard]] const Outlook& latest() const override { return latest_; }
    [[nodiscard]] Seats entitlement() const override {
        if (latest_.status == Status::Finished) return Seats::all_seeing();
        return latest_.player ? latest_.founding.players.at(*latest_.player).seats : Seats();
    }

private:
    HostedPlayback(Host& host, const Caller& caller, const Transcript& start)
        : host_(host), caller_(caller), founding_(start.founding), latest_(host.frame(caller, start.receipt.seq)) {}

    Host& host_;
    Caller caller_;
    Founding founding_;  // With the names that entries go by, which an outlook's may not have.
    Outlook latest_;
};

// Makes an entry whose notes are sealed into one that can be applied, by letting any card with the same back stand in
// for each that nobody has seen. A spectator's view of the result is exact.
class StandIns {
public:
    explicit StandIns(Table table) : table_(std::move(table)), pack_(table_.pack()) {}

    void fill(std::string_view line, Entry& entry) {
        std::erase_if(entry.events, [](const Event& event) { return std::holds_alternative<Fact>(event); });
        const Json json = parse_json(line, "The entry");
        for (const Json& fact : list_field(json, "facts")) {
            const std::string kind = text_field(fact, "do");
            // A spectator knows nothing of a secret marker, not even what it is on.
            if (kind == "marker" && !has_field(fact, "on")) continue;
            if (kind == "card") {
                move_card(fact, entry);
            } else if (flag_field(fact, "hidden") && std::ranges::count(piece_facts, kind) > 0) {
                refuse("Its game is not over, and has face-down pieces, which its record places only at the end.");
            } else if (std::ranges::count(facts_off_the_table, kind) == 0) {
                apply(read_fact(pack_, fact), entry);
            }
        }
        entry.whole = true;
    }

private:
    static constexpr std::array<std::string_view, 3> piece_facts{"move", "turn", "marker"};
    static constexpr std::array<std::string_view, 4> facts_off_the_table{"step", "roll", "look", "tell"};

    void apply(const Fact& fact, Entry& entry) {
        table_.apply(fact);
        entry.events.emplace_back(fact);
    }

    [[nodiscard]] Card any_card(Pile pile, Pile back) const {
        const std::vector<Card>& cards = table_.cards_in(pile);
        const auto found = std::ranges::find(cards, back, [&](Card card) { return pack_[card].deck; });
        if (found == cards.end()) refuse("It takes a card from {}, which has none like it.", pack_[pile].name);
        return *found;
    }

    void move_card(const Json& fact, Entry& entry) {
        const Pile from = pack_.pile(text_field(fact, "from"));
        const Card card = flag_field(fact, "hidden") ? any_card(from, pack_.pile(text_field(fact, "back")))
                                                     : pack_.card(number_field(fact, "card"));
        // A card that comes to light changes places with the one that stood in for it.
        if (const Pile guessed = table_.pile_of(card); guessed != from && !sees(pack_, {}, guessed)) {
            apply(CardMoved{any_card(from, pack_[card].deck), from, guessed}, entry);
            apply(CardMoved{card, guessed, from}, entry);
        }
        apply(CardMoved{card, from, pack_.pile(text_field(fact, "to"))}, entry);
    }

    Table table_;
    const Pack& pack_;
};

Reel reel_at_set_up(const Transcript& transcript) {
    const Pack& pack = transcript.box->pack();
    const WrittenEntry& first = transcript.entries.front();
    return {transcript.founding, read_entry(pack, first), Position(pack, transcript.founding, sha256(first.line))};
}

class RecordPlayback : public Playback {
public:
    explicit RecordPlayback(Transcript transcript)
        : transcript_(std::move(transcript)), reel_(reel_at_set_up(transcript_)) {
        const Pack& pack = transcript_.box->pack();
        std::vector<Entry> entries;
        entries.reserve(transcript_.entries.size());
        for (const WrittenEntry& written : transcript_.entries) entries.push_back(read_entry(pack, written));
        open_ = std::ranges::all_of(entries, &Entry::whole);
        StandIns stand_ins(reel_.end().table);
        for (WrittenEntry& written : transcript_.entries) {
            Entry& entry = entries.at(written.seq);
            if (!open_) {
                written.notes.clear();
                stand_ins.fill(written.line, entry);
            }
            if (written.seq > 0) reel_.add(std::move(entry));
        }
        latest_ = seen(reel_.end());
    }

    [[nodiscard]] Outlook frame(int seq, Seats eyes) const override {
        const Position position = reel_.position_at(seq);
        Outlook outlook = seen(position);
        if (open_ && !eyes.sees_all()) outlook.view = view_of(position.table, eyes);
        return outlook;
    }

    [[nodiscard]] Transcript transcript(int first, int last) const override {
        Transcript part{transcript_.box, transcript_.founding, {}, transcript_.receipt};
        for (int seq = first; seq <= last; ++seq) part.entries.push_back(transcript_.entries.at(seq));
        return part;
    }

    [[nodiscard]] Story story(int first, int last, Seats eyes) const override {
        Story told;
        for (int seq = first; seq <= last; ++seq)
            told.push_back(story_entry(transcript_.box->pack(), transcript_.founding, reel_.told_to(eyes, seq)));
        return told;
    }

    [[nodiscard]] const Outlook& latest() const override { return latest_; }
    [[nodiscard]] Seats entitlement() const override { return open_ ? Seats::all_seeing() : Seats(); }

private:
    [[nodiscard]] Outlook seen(const Position& position) const {
        return frame_of(transcript_.box, transcript_.founding, position, std::nullopt, open_);
    }

    Transcript transcript_;
    Reel reel_;
    bool open_ = false;
    Outlook latest_;
};

}  // namespace

Transcript Playback::whole_transcript() const {
    Transcript whole = transcript(0, latest().seq);
    while (whole.receipt.seq > whole.entries.back().seq) whole = transcript(0, whole.receipt.seq);
    return whole;
}

std::shared_ptr<const Playback> hosted_playback(Host& host, const Caller& caller) {
    return std::make_shared<const HostedPlayback>(host, caller);
}

std::shared_ptr<const Playback> record_playback(Transcript transcript) {
    return std::make_shared<const RecordPlayback>(std::move(transcript));
}

}  // namespace estafette
