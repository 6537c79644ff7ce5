#include "computer/search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "computer/trial.hpp"
#include "referee/referee.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

const Judgement& judgement_of(const Box& box) {
    check_has_computer(box);
    return *box.rules().judgement();
}

}  // namespace

void check_has_computer(const Box& box) {
    if (box.rules().judgement() == nullptr) refuse("The computer cannot play {}.", box.pack().title);
}

Search::Search(const Box& box, Pace pace, Mind mind)
    : box_(box), judgement_(judgement_of(box)), pace_(pace), mind_(mind), scratch_(box.pack()) {}

Table Search::sample_of(const Table& table, Seat seat, std::uint64_t seed) {
    QuickRandom random(seed);
    return redealt(table, {seat}, [&](int count) { return random.below(count); });
}

std::vector<Search::Candidate> Search::shortlist(const Thought& thought) {
    std::ranges::stable_sort(ideas_, std::greater(), &Idea::promise);
    std::vector<Candidate> candidates;
    for (const Idea& idea : ideas_) {
        if (std::ssize(candidates) >= thought.breadth || idea.promise < ideas_.front().promise - thought.doubt) break;
        candidates.push_back({idea});
    }
    return candidates;
}

// Not a number if the trial is spoiled.
double Search::tried(const Table& sample, Seat seat, const Order& order, const Thought& thought, const Retrace& retrace,
                     std::uint64_t seed) {
    const Side side = box_.pack()[seat].side;
    Trial trial(judgement_, scratch_, sample, seat, order, seed);
    double worth = 0;
    try {
        retrace(scratch_, trial);
        Referee referee(box_, scratch_, pace_, trial);
        for (int step = 1; step < thought.steps && !judgement_.is_settled(scratch_, seat); ++step) referee.run_step();
        worth = judgement_.worth(scratch_, side);
    } catch (const GameOver& over) {
        if (over.result.winner) worth = over.result.winner == side ? judgement_.victory() : -judgement_.victory();
    } catch (const std::exception&) {
        ++spoiled_;
        worth = std::nan("");
    }
    work_ += std::max(trial.work(), 1);
    return worth;
}

Order Search::choose(const Table& table, const Question& question, const Retrace& retrace) {
    if (question.has_one_answer() && !question.abridged) return question.choices.front();
    QuickRandom seeds(QuickRandom(mind_.seed).next() + choices_++);
    Table sample = sample_of(table, question.seat, seeds.next());
    const Order first = first_thought(judgement_, sample, question, ideas_);
    const Thought thought = judgement_.thought_for(sample, question);
    const long long began = work_;
    const long long allowed = static_cast<long long>(thought.work) * mind_.effort / 100;
    if (allowed == 0) return first;
    std::vector<Candidate> candidates = shortlist(thought);
    if (candidates.size() < 2) return first;

    // Each halving has an equal share of the work.
    const auto halvings = static_cast<long long>(std::bit_width(candidates.size() - 1));
    int halved = 0;
    std::vector<double> worths;
    for (int rounds = 0; candidates.size() > 1 && work_ - began < allowed;) {
        if (work_ > began) sample = sample_of(table, question.seat, seeds.next());
        const std::uint64_t dice = seeds.next();
        worths.clear();
        for (const Candidate& candidate : candidates) {
            worths.push_back(tried(sample, question.seat, candidate.idea.order, thought, retrace, dice));
        }
        if (std::ranges::any_of(worths, [](double worth) { return std::isnan(worth); })) continue;
        ++rounds;
        for (std::size_t i = 0; i < candidates.size(); ++i) candidates[i].sum += worths[i];
        std::ranges::stable_sort(candidates, std::greater(), [&](const Candidate& candidate) {
            return (candidate.sum / rounds) + (thought.trust * candidate.idea.promise);
        });
        if ((work_ - began) * halvings >= allowed * (halved + 1)) {
            candidates.resize((candidates.size() + 1) / 2);
            ++halved;
        }
    }
    return candidates.front().idea.order;
}

}  // namespace estafette
