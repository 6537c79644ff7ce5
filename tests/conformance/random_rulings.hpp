#pragma once

#include <fmt/core.h>

#include <array>
#include <utility>

#include "referee/referee.hpp"
#include "referee/ruling.hpp"
#include "referee/selfplay.hpp"
#include "table/refusal.hpp"
#include "table/view.hpp"

namespace estafette {

// A change about any things of the right kinds, in a player's words. Many make no sense, and are refused.
class RandomChange {
public:
    RandomChange(const Table& table, Random& random) : view_(view_of(table, {})), pack_(*view_.pack), random_(random) {
        for (const View::SeenPiece& seen : view_.pieces) {
            pieces_.push_back(seen.piece ? pack_[seen.piece].id : cover_name(seen.cover));
            occupied_.push_back(pack_[seen.at].id);
        }
        for (const View::SeenTroops& seen : view_.troops) occupied_.push_back(pack_[seen.at].id);
    }

    std::string next() {
        switch (random_.below(10)) {
            case 0:
            case 1:
                return said({"move", any(pieces_), "to", place()});
            case 2:
                return random_.below(4) > 0 ? said({"remove", any(pieces_)}) : said({"turn", any(pieces_), "face up"});
            case 3:
            case 4:
                return of_troops();
            case 5:
                return of_a_track();
            case 6:
            case 7:
                return of_a_marker();
            case 8:
                return said({"move card", any(pack_.cards), "to", any(pack_.piles)});
            default:
                return said({"move a random card from", any(pack_.piles), "to", any(pack_.piles)});
        }
    }

private:
    // Braces make the picks in order.
    static std::string said(const Words& words) { return joined(words); }
    std::string any(const Words& words) { return words.empty() ? "nothing" : words[random_.below(words.size())]; }
    template <class Key, class Info>
    std::string any(const Catalogue<Key, Info>& things) {
        for (int tries = 0; tries < 50 && things.size() > 0; ++tries) {
            const Info& thing = things[Key(random_.below(things.size()))];
            if (!thing.blank) return thing.id;
        }
        return "nothing";
    }
    std::string place() { return random_.below(2) == 0 ? any(occupied_) : any(pack_.places); }
    std::string number(int most) { return std::to_string(1 + random_.below(most)); }

    std::string of_troops() {
        if (view_.troops.empty()) return said({"move", any(pieces_), "to", place()});
        const View::SeenTroops& some = view_.troops[random_.below(view_.troops.size())];
        const std::string troops = said({number(some.count), pack_[some.troop].id, "from", pack_[some.at].id});
        return random_.below(3) == 0 ? "remove " + troops : said({"move", troops, "to", place()});
    }

    std::string of_a_track() {
        std::vector<Track> shown;
        for (const Track track : pack_.tracks.ids()) {
            if (pack_[track].shown) shown.push_back(track);
        }
        if (shown.empty()) return "set nothing to 1";
        const Track track = shown[random_.below(shown.size())];
        const int now = view_.tracks[track];
        const std::array values{now - 1, now + 1, now + 3, 0, -1, -999, 99, 9999};
        return fmt::format("set {} to {}", pack_[track].id, values.at(random_.below(values.size())));
    }

    std::string of_a_marker() {
        std::vector<const MarkerInfo*> shown;
        for (const MarkerInfo& marker : pack_.markers) {
            if (marker.shows != MarkerInfo::Shows::Nothing) shown.push_back(&marker);
        }
        if (shown.empty()) return "remove nothing from nowhere";
        const MarkerInfo& marker = *shown[random_.below(shown.size())];
        const std::string value =
            marker.shows == MarkerInfo::Shows::Owner ? any(pack_.seats) : any(Words{"0", "1", "1", "2", "3", "99"});
        if (marker.on != Subject::Links)
            return said({"set", marker.id, "on", marker.on == Subject::Pieces ? any(pieces_) : place(), "to", value});
        const LinkInfo& link = pack_[Link(random_.below(pack_.links.size()))];
        return said({"set", marker.id, "between", pack_[link.one].id, "and", pack_[link.other].id, "to", value});
    }

    View view_;
    const Pack& pack_;
    Random& random_;
    Words pieces_;
    Words occupied_;
};

// Plays at random, and makes rulings before some of the steps until it has tried `tries` of them.
class Meddler final : public Driver {
public:
    Meddler(const Box& box, Table& table, std::uint64_t seed, int tries)
        : box_(box), table_(table), random_(seed), chooser_(~seed), tries_(tries), gap_(1 << (seed % 6)) {}

    Words made;

    int begin_step() override {
        if (const std::string fault = box_.rules().fault_in(table_); !fault.empty())
            throw std::logic_error("the table is impossible: " + fault);
        if (tries_ > 0 && random_.below(gap_ + 1) == 0) meddle();
        return 0;
    }
    Order answer(const Question& question) override {
        if (++answers_ > 500'000) throw std::logic_error("the game does not end");
        return question.usual ? *question.usual : chooser_.choose(table_, question);
    }
    std::vector<Order> poll(std::span<const Question> questions) override {
        std::vector<Order> answers;
        for (const Question& question : questions) answers.push_back(answer(question));
        return answers;
    }
    Spoken hear(std::span<const Question> floor) override {
        // A table that starts bare needs something to rule on.
        if (!furniture_.empty()) return {floor.front().seat, std::exchange(furniture_, {})};
        return {floor.front().seat, box_.language().text_of(answer(floor.front()))};
    }
    std::vector<int> roll(const Throw& handful) override {
        std::vector<int> faces(handful.count);
        for (int& face : faces) face = 1 + random_.below(handful.sides);
        return faces;
    }
    int draw(const std::vector<int>& candidates) override { return candidates[random_.below(candidates.size())]; }
    bool decoy(long long /*test*/) override { return false; }

private:
    void meddle() {
        RandomChange changes(table_, random_);
        for (int batch = 0; batch < 3; ++batch, --tries_) {
            const std::string typed = changes.next();
            try {
                make_ruling(box_, table_, read_changes(box_, table_, Seats::all_seeing(), {typed}),
                            [&](const std::vector<int>& candidates) { return draw(candidates); });
                made.push_back(typed);
            } catch (const Refusal& refusal) {
                if (std::string_view(refusal.what()).empty()) throw std::logic_error("no reason is given for " + typed);
            }
        }
    }

    const Box& box_;
    Table& table_;
    Random random_;
    RandomChooser chooser_;
    int tries_;
    int gap_;
    int answers_ = 0;
    std::string furniture_ = "place Ney, Soult, Murat and Lannes at Ulm";
};

}  // namespace estafette
