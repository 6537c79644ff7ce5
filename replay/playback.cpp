#include "replay/playback.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "table/fact_json.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr int most_checkpoints = 48;

class HostedPlayback : public Playback {
public:
    HostedPlayback(Host& host, const Caller& caller)
        : host_(host), caller_(caller), latest_(host.frame(caller, host.transcript(caller, 0, 0).receipt.seq)) {}

    [[nodiscard]] Outlook frame(int seq, Seats eyes) const override {
        if (const Playback* whole = in_memory()) return whole->frame(seq, eyes);
        return host_.frame(caller_, seq, eyes == entitlement() ? std::nullopt : std::optional(eyes));
    }
    [[nodiscard]] Transcript transcript(int first, int last) const override {
        return host_.transcript(caller_, first, last);
    }
    [[nodiscard]] Story story(int first, int last, Seats eyes) const override {
        const Playback* whole = in_memory();
        return whole != nullptr ? whole->story(first, last, eyes) : Playback::story(first, last, eyes);
    }
    [[nodiscard]] const Outlook& latest() const override { return latest_; }
    [[nodiscard]] Seats entitlement() const override {
        if (latest_.status == Status::Finished) return Seats::all_seeing();
        return latest_.player ? latest_.founding.players.at(*latest_.player).seats : Seats();
    }

private:
    // A finished game is read once, when a moment of it is first wanted.
    [[nodiscard]] const Playback* in_memory() const {
        if (latest_.status != Status::Finished) return nullptr;
        const std::scoped_lock lock(reading_);
        if (!whole_) whole_ = record_playback(whole_transcript());
        return whole_.get();
    }

    Host& host_;
    Caller caller_;
    Outlook latest_;
    mutable std::mutex reading_;
    mutable std::shared_ptr<const Playback> whole_;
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

class RecordPlayback : public Playback {
public:
    explicit RecordPlayback(Transcript transcript)
        : transcript_(std::move(transcript)), stride_(1 + transcript_.entries.back().seq / most_checkpoints) {
        const Pack& pack = transcript_.box->pack();
        for (const WrittenEntry& written : transcript_.entries) entries_.push_back(read_entry(pack, written));
        open_ = std::ranges::all_of(entries_, &Entry::whole);
        Position position(pack, transcript_.founding, sha256(transcript_.entries.front().line));
        StandIns stand_ins(position.table);
        for (WrittenEntry& written : transcript_.entries) {
            Entry& entry = entries_.at(written.seq);
            if (!open_) {
                written.notes.clear();
                stand_ins.fill(written.line, entry);
            }
            if (written.seq > 0) position.apply(transcript_.founding, entry);
            if (written.seq % stride_ == 0) checkpoints_.push_back(position);
        }
        latest_ = seen(position);
    }

    [[nodiscard]] Outlook frame(int seq, Seats eyes) const override {
        Position position = checkpoints_.at(seq / stride_);
        while (position.seq < seq) position.apply(transcript_.founding, entries_.at(position.seq + 1));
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
        if (!open_ || !eyes.sees_all()) return Playback::story(first, last, eyes);
        Story told;
        for (int seq = first; seq <= last; ++seq) {
            told.push_back(story_entry(transcript_.box->pack(), transcript_.founding, entries_.at(seq)));
        }
        return told;
    }

    [[nodiscard]] const Outlook& latest() const override { return latest_; }
    [[nodiscard]] Seats entitlement() const override { return open_ ? Seats::all_seeing() : Seats(); }

private:
    [[nodiscard]] Outlook seen(const Position& position) const {
        return frame_of(transcript_.box, transcript_.founding, position, std::nullopt, open_);
    }

    Transcript transcript_;
    int stride_;  // Entries from one checkpoint to the next.
    bool open_ = false;
    std::vector<Entry> entries_;
    std::vector<Position> checkpoints_;
    Outlook latest_;
};

}  // namespace

Story Playback::story(int first, int last, Seats eyes) const {
    Transcript part = transcript(first, last);
    for (WrittenEntry& entry : part.entries) {
        std::erase_if(entry.notes, [&](const Note& note) { return !eyes.sees_all() && !eyes.has(note.seat); });
    }
    return story_of(part);
}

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
