#include "computer/trial.hpp"

#include <algorithm>
#include <stdexcept>

namespace estafette {

std::uint64_t QuickRandom::next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31U);
}

Order first_thought(const Judgement& judgement, const Table& table, const Question& question, Ideas& ideas) {
    ideas.clear();
    judgement.suggest(table, question, ideas);
    if (!ideas.empty()) return std::ranges::max_element(ideas, {}, &Idea::promise)->order;
    if (!question.choices.empty()) return question.choices.front();
    Choices listed;
    for (const Piece piece : question.unlisted) {
        question.list_orders(piece, listed);
        if (!listed.empty()) return listed.front();
    }
    throw std::logic_error("the game is stuck: a question has no legal answer");
}

void Trial::fork() {
    table_ = sample_;
    forked_ = true;
}

int Trial::begin_step() {
    idea_given_ = forked_;
    ++work_;
    return 0;
}

Order Trial::answer(const Question& question) {
    ++work_;
    if (!forked_) fork();
    if (question.seat == seat_ && !std::exchange(idea_given_, true)) return idea_;
    return question.usual ? *question.usual : first_thought(judgement_, table_, question, ideas_);
}

std::vector<Order> Trial::poll(std::span<const Question> questions) {
    std::vector<Order> answers(questions.size(), Order(pass_form));
    // The referee sees the redeal, and opens the window again for the sample's hands.
    if (!forked_) {
        fork();
        return answers;
    }
    std::ranges::transform(questions, answers.begin(), [this](const Question& question) { return answer(question); });
    idea_given_ = true;
    return answers;
}

std::vector<int> Trial::roll(const Throw& handful) {
    std::vector<int> faces(handful.count);
    for (int& face : faces) face = 1 + random_.below(handful.sides);
    return faces;
}

}  // namespace estafette
