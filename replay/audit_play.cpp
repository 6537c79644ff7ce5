#include "replay/audit_play.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "packs/differences.hpp"
#include "record/going_back.hpp"
#include "record/secrets.hpp"
#include "referee/ruling.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::size_t most_differences_told = 100;

// Follows a record entry by entry. Each check throws a Refusal at the first thing that is wrong.
class PlayCheck {
public:
    // `secrets` are the cards secrets, if the game is over.
    PlayCheck(const Box& box, const Founding& founding, const std::string& founding_hash,
              std::vector<std::string> secrets)
        : box_(box),
          history_(founding, Position(box.pack(), founding, founding_hash)),
          secrets_(std::move(secrets)),
          link_(founding.commitments.dice) {}

    void follow(const Entry& entry, Audit& audit) {
        if (!history_.now().whole || !entry.whole || (secrets_.empty() && !founding().scripted)) sealed_ = true;

        Position after = history_.now();
        after.apply(founding(), entry);
        for (const Event& event : entry.events) {
            if (const auto* roll = std::get_if<Roll>(&event)) check_roll(*roll);
            if (const auto* draw = std::get_if<Draw>(&event)) check_draw(*draw);
            if (const auto* set = std::get_if<SealSet>(std::get_if<Fact>(&event))) check_seal(*set);
        }
        if (entry.type == EntryType::Finished) check_secrets(entry);
        if (entry.rules != box_.rules().version()) {
            other_rules_ = entry.rules;
            last_other_step_ = after.tally.steps;
        }
        if (!sealed_ && is_under_these_rules(entry)) {
            check_rules(entry, after);
        } else {
            skipped_.push_back(entry.seq);
        }
        if (entry.type == EntryType::Rekeyed) {
            link_ = entry.commitments.dice;
            audit.remarks.push_back(
                fmt::format("The dice and cards were given new keys at entry {}: {}", entry.seq, entry.why));
        }
        if (entry.type == EntryType::TakenBack) {
            audit.remarks.push_back(fmt::format("A step was taken back at entry {}: {}", entry.seq, entry.why));
        }
        if (entry.type == EntryType::TakenUp) {
            audit.remarks.push_back(fmt::format("A step was taken up again at entry {}: {}", entry.seq, entry.why));
        }
        if (entry.type == EntryType::Ruled) {
            audit.rulings.push_back(fmt::format("Entry {}, ruling {}, proposed by {} and agreed by all: {}", entry.seq,
                                                entry.ruling.number, entry.ruling.player, account_of(entry.ruling)));
        }
        history_.add(entry);
        entries_.push_back(entry);
    }

    void sum_up(Audit& audit) const {
        const Tally& tally = history_.now().tally;
        if (founding().scripted) {
            audit.remarks.emplace_back(
                "The dice were scripted. This is a worked example, and nothing in it was left to chance.");
            audit.unchecked.emplace_back("The rolls and draws, which were scripted.");
        } else {
            audit.checked.push_back(
                fmt::format("{}: each is the next link of the chain, and shows the dice that its link gives.",
                            counted(tally.rolls, "roll")));
            if (secrets_.empty()) {
                audit.unchecked.emplace_back("The draws, until the game ends and the cards secret is revealed.");
            } else {
                audit.checked.push_back(
                    fmt::format("{}: each took what the cards secret gives.", counted(tally.draws, "draw")));
            }
        }
        if (revealed_ > 0) {
            audit.checked.push_back(
                fmt::format("{}: each is word for word what was sealed.", counted(revealed_, "revealed note")));
        }
        if (sealed_) {
            audit.unchecked.emplace_back(
                "That the facts follow from the rules, until the game ends and the hands are open.");
        } else if (!other_rules_.empty()) {
            audit.unchecked.push_back(
                fmt::format("That the facts follow from the rules, in {} from {} to {}: the game used rules {} there, "
                            "and this release has {}.",
                            counted(static_cast<int>(skipped_.size()), "entry", "entries"), skipped_.front(),
                            skipped_.back(), other_rules_, box_.rules().version()));
        } else {
            audit.checked.push_back(fmt::format("The rules ({}), run again from the orders: the same facts follow.",
                                                box_.rules().version()));
        }
    }

private:
    [[nodiscard]] const Founding& founding() const { return history_.founding(); }
    [[nodiscard]] const std::vector<Era>& eras() const { return history_.now().eras; }
    [[nodiscard]] std::string salt() const { return salt_of(founding().game, eras().back().phrases); }

    // Whether it, and the step that it goes on with, were made by this release's rules.
    [[nodiscard]] bool is_under_these_rules(const Entry& entry) const {
        if (other_rules_.empty()) return true;
        const std::vector<Event> past = history_.step().past;
        const auto* began = past.empty() ? nullptr : std::get_if<StepBegan>(&past.front());
        return entry.rules == box_.rules().version() && (began == nullptr || began->n > last_other_step_);
    }

    void check_roll(const Roll& roll) {
        const auto is_face = [&](int face) { return face >= 1 && face <= roll.sides; };
        if (roll.sides < 1 || !std::ranges::all_of(roll.dice, is_face))
            refuse("Roll {} shows a face that its dice do not have.", roll.n);
        if (founding().scripted) return;
        if (sha256(roll.link) != link_) refuse("Roll {} is not the next link of the dice chain.", roll.n);
        link_ = roll.link;
        if (roll.dice != dice_of(roll.link, salt(), static_cast<int>(roll.dice.size()), roll.sides)) {
            refuse("Roll {} does not show the dice that its link gives.", roll.n);
        }
    }

    // A secret that does not fit its commitment is the fault of the entry that reveals it, so it is not used here.
    [[nodiscard]] bool knows_secret(std::size_t era) const {
        return era < secrets_.size() && sha256(secrets_[era]) == eras()[era].commitments.cards;
    }

    void check_draw(const Draw& draw) const {
        if (founding().scripted || !knows_secret(eras().size() - 1)) return;
        if (draw.from.empty() || draw.drew != draw_of(secrets_[eras().size() - 1], salt(), draw.m, draw.from)) {
            refuse("Draw {} did not take what the cards secret gives.", draw.m);
        }
    }

    // Its digest is public from the start, so this needs no note.
    void check_seal(const SealSet& set) {
        const SealedText& sealed = set.sealed;
        if (set.state == SealSet::State::Dropped || founding().scripted) return;
        if (set.state == SealSet::State::Sealed && sealed.text.empty()) {
            outsides_[set.number] = sealed;
            return;
        }
        if (outsides_[set.number] != outside_of(sealed) || sha256(sealed.key + ":" + sealed.text) != sealed.digest)
            refuse("Note {} is not the one that was sealed.", set.number);
        if (set.state == SealSet::State::Revealed) ++revealed_;
    }

    void check_secrets(const Entry& entry) const {
        for (std::size_t era = 0; era < eras().size(); ++era) {
            if (entry.card_secrets.size() != eras().size() || !knows_secret(era)) {
                refuse("Its cards secret is not the one that the host committed to.");
            }
        }
    }

    // Takes the facts that put the table back from the front of `events`.
    void check_taking_back(const Step& step, std::vector<Event>& events) const {
        const auto fresh =
            std::ranges::find_if(events, [](const Event& event) { return std::holds_alternative<StepBegan>(event); });
        Table restored = history_.now().table;
        for (const Event& event : std::span(events.begin(), fresh)) {
            if (std::holds_alternative<Roll>(event) || std::holds_alternative<Draw>(event))
                refuse("It rolls or draws outside any step.");
            if (const Fact* fact = std::get_if<Fact>(&event)) restored.apply(*fact);
        }
        if (restored != step.start) refuse("It does not put the table back as the step began.");
        events.erase(events.begin(), fresh);
    }

    void check_rules(const Entry& entry, const Position& after) {
        if (entry.type == EntryType::Finished && (skipped_.empty() || skipped_.back() + 1 < entry.seq))
            check_result(entry.result);
        if (entry.type != EntryType::Finished && ended_) refuse("The rules ended the game before it.");
        if (entry.type == EntryType::Undone) return check_undo(entry, after);
        if (entry.type == EntryType::TakenUp) refuse("It takes up a step whose rules have not changed.");
        const bool plays = entry.type == EntryType::Ordered || entry.type == EntryType::Continued ||
                           entry.type == EntryType::TakenBack || entry.type == EntryType::Ruled;
        if (!plays && !std::ranges::all_of(entry.events, is_secret))
            refuse("An entry of its type changes nothing on the table.");
        if (!plays || (!founding().scripted && !knows_secret(eras().size() - 1))) return;

        Step step = history_.step();
        std::vector<Event> events = events_with_order(entry);
        if (entry.type == EntryType::TakenBack) {
            check_taking_back(step, events);
            step.past.clear();
        }
        if (entry.type == EntryType::Ruled) step = {check_ruling(entry, step, events)};
        step.past.insert(step.past.end(), events.begin(), events.end());
        run_again(std::move(step), after.ruling_is_due(founding()));
    }

    // The table between two steps that a ruling starts from. `answers` ended the step in progress, if anything did.
    Table table_before_ruling(const Entry& entry, Step step, const std::vector<Event>& answers) {
        if (entry.ruling.back_to > 0) return step_after(box_.pack(), founding(), entries_, entry.ruling.back_to).start;
        const auto is_act = [](const Event& event) {
            return std::holds_alternative<Ordered>(event) || std::holds_alternative<Roll>(event) ||
                   std::holds_alternative<Draw>(event);
        };
        if (entry.restarts && std::ranges::none_of(step.past, is_act)) return step.start;
        step.past.insert(step.past.end(), answers.begin(), answers.end());
        if (entry.restarts || !run_again(std::move(step), true)) refuse("It makes a ruling in the middle of a step.");
        return history_.now().table;
    }

    // Takes the ruling's own events from the front of `events`, and returns the table that they leave.
    Table check_ruling(const Entry& entry, const Step& step, std::vector<Event>& events) {
        Table made = history_.now().table;
        std::vector<Event> answers;
        std::deque<Draw> draws;
        auto event = events.begin();
        for (; event != events.end() && !std::holds_alternative<StepBegan>(*event); ++event) {
            if (std::holds_alternative<Roll>(*event)) refuse("It rolls outside any step.");
            if (is_secret(*event)) answers.push_back(*event);
            if (const Fact* fact = std::get_if<Fact>(&*event)) made.apply(*fact);
            if (const Draw* draw = std::get_if<Draw>(&*event)) draws.push_back(*draw);
        }
        events.erase(events.begin(), event);
        Table due = table_before_ruling(entry, step, answers);
        make_ruling(box_, due, entry.ruling.changes, [&](const std::vector<int>& candidates) {
            if (draws.empty() || draws.front().from != candidates) refuse("It lacks a draw that its ruling needs.");
            const int drew = draws.front().drew;
            draws.pop_front();
            return drew;
        });
        if (made != due || !draws.empty()) refuse("It does not change the table as its ruling says.");
        return made;
    }

    // Returns whether the record stops between two steps.
    bool run_again(Step step, bool may_pause) {
        const DecoyTest decoy = [&](long long test) {
            return !founding().scripted && is_decoy(founding().game, eras(), secrets_, test);
        };
        EndOfRecord end(decoy, may_pause);
        try {
            ended_ = rerun(box_, step.past, founding().options.pace, decoy, end, step.start);
        } catch (const Diverged& divergence) {
            refuse("It does not follow from the rules: {}.", divergence.what());
        }
        return end.paused();
    }

    void check_undo(const Entry& entry, const Position& after) const {
        const std::optional<History::Undo> undo = history_.undo_for(founding().player_named(entry.player));
        if (!undo || undo->back_to != entry.back_to || undo->table != after.table ||
            after.tally != history_.now().tally) {
            refuse("It undoes what could not be undone.");
        }
    }

    void check_result(const Result& result) const {
        const std::optional<Result> due = ended_ ? ended_ : result_by_resignation(history_.now());
        if (!due || due->winner != result.winner || due->first != result.first)
            refuse("Its result does not follow from the game.");
    }

    const Box& box_;
    History history_;
    std::vector<std::string> secrets_;
    std::string link_;
    bool sealed_ = false;
    std::string other_rules_;
    int last_other_step_ = 0;
    std::vector<int> skipped_;
    std::vector<Entry> entries_;  // A ruling may go back to any of them.
    std::map<int, SealedText> outsides_;
    int revealed_ = 0;
    std::optional<Result> ended_;
};

std::vector<std::string> revealed_secrets(const Pack& pack, const RecordParts& parts) {
    try {
        return parts.finished ? read_entry(pack, parts.entries.back()).card_secrets : std::vector<std::string>();
    } catch (const Refusal&) {
        return {};  // That entry is blamed when its turn comes.
    }
}

}  // namespace

void check_play(const RecordParts& parts, const BoxOpener& open, Audit& audit) {
    int seq = 0;
    try {
        if (parts.packs.size() != 1)
            return blame(audit, std::nullopt, "A record holds its pack once, and this one does not.");
        if (sha256(parts.packs.front()) != text_field(parse_json(parts.entries.front().line, "It"), "pack")) {
            refuse("The record's pack is not the one that this entry names.");
        }
        const std::shared_ptr<const Box> box = open(parts.packs.front());
        const Founding founding = read_founding(box->pack(), parts.entries.front().line);
        PlayCheck check(*box, founding, parts.hashes.front(), revealed_secrets(box->pack(), parts));
        // From a known fault on, there is nothing sound to follow.
        const int sound = audit.fault && audit.fault->seq ? *audit.fault->seq : static_cast<int>(parts.entries.size());
        for (seq = 1; seq < sound; ++seq) check.follow(read_entry(box->pack(), parts.entries[seq]), audit);
        check.sum_up(audit);
        const Words differences = packs::differences_from_ours(*box, most_differences_told);
        if (differences.empty()) {
            audit.checked.emplace_back("The pack: its map, pieces and cards are this release's own.");
        } else {
            audit.remarks.push_back("The game's pack is not this release's own. " + joined(differences));
        }
    } catch (const Refusal& fault) {
        blame(audit, seq, fault.what());
    } catch (const std::logic_error& fault) {
        blame(audit, seq, fmt::format("The rules cannot be run on it: {}.", fault.what()));
    }
}

}  // namespace estafette
