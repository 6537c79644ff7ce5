#include "referee/referee.hpp"

#include <algorithm>
#include <stdexcept>

#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr int most_work_in_a_step = 20'000;
constexpr int most_quiet_steps = 2'000;

Choices offers_to(const Window& window, Seat seat, Holding holding) {
    Choices choices;
    window.offer(seat, holding, choices);
    return choices;
}

void check_legal(const Question& question, const Order& order) {
    if (std::ranges::find(question.choices, order) == question.choices.end()) {
        throw std::logic_error("an answer was not among the choices");
    }
}

void add_enemies(const Pack& pack, Seat seat, std::span<const Seat> among, Seats& seats) {
    for (const Seat other : among) {
        if (pack[other].side != pack[seat].side) seats.add(other);
    }
}

}  // namespace

void Referee::count_work(int amount) {
    work_ += std::max(amount, 1);
    if (work_ > most_work_in_a_step) throw std::logic_error("a step of the rules does not end");
}

void Referee::run_step() {
    if (++quiet_steps_ > most_quiet_steps) throw std::logic_error("the game goes on for ever with nobody to ask");
    work_ = 0;
    next_decoy_ = decoys_per_step * driver_.begin_step();
    speaker_ = {};
    looked_ = false;
    box_.rules().step(*this);
}

bool Referee::holds(Seat seat, Card card, Holding holding) const {
    const Pile hand = table_.pack()[seat].hand;
    return holding == Holding::Actual ? table_.pile_of(card) == hand : could_be_in(table_, card, hand);
}

Order Referee::ask(const Question& question) {
    count_work();
    if (question.choices.empty() && question.unlisted.empty())
        throw std::logic_error("the game is stuck: a question has no legal answer");
    if (question.has_one_answer() && !question.secret_choices && !question.abridged) return question.choices.front();
    if (!question.usual) quiet_steps_ = 0;
    const Order order = driver_.answer(question);
    const bool allowed_unlisted = question.abridged &&
                                  std::ranges::find(question.choices, order) == question.choices.end() &&
                                  box_.rules().allows(table_, question, order);
    // Listing a piece's orders again would double the cost of a move, so `list_orders` is trusted.
    if (question.unlisted.empty() && !allowed_unlisted) check_legal(question, order);
    const bool declined = question.kind == Asking::Option && order == question.choices.front();
    announce(question.seat, order, declined || question.kind == Asking::Duty, question.abridged);
    return order;
}

void Referee::announce(Seat seat, const Order& order, bool passive, bool sealed) {
    speaker_ = seat;
    looked_ = false;
    if (records_) {
        const std::string veil(sealed ? box_.rules().veil(order) : "");
        driver_.note(Ordered{seat, veil.empty() ? box_.language().public_text_of(order, table_) : veil});
        if (sealed) driver_.note(Answered{seat, box_.language().text_of(order), true});
    }
    if (!passive) driver_.acted(seat);
}

Order Referee::confide(Question question) {
    question.secret_choices = true;
    if (!question.usual) quiet_steps_ = 0;
    while (true) {
        count_work();
        const int redeals = driver_.redeals();
        const Order order = driver_.poll({&question, 1}).front();
        if (driver_.redeals() != redeals) continue;
        check_legal(question, order);
        speaker_ = question.seat;
        return order;
    }
}

// A decoy wakes a seat only where it might hold a card that would.
bool Referee::is_woken(const Window& window, bool decoy, Question& question) const {
    const Seat seat = question.seat;
    if (window.wakers) {
        if (decoy && !window.wakers(seat, Holding::Possible).empty()) return true;
        question.wakers = window.wakers(seat, Holding::Actual);
        return !question.wakers.empty();
    }
    if (decoy) return true;
    const Choices choices = offers_to(window, seat, Holding::Actual);
    for (const Order& choice : choices) {
        if (const Card card = box_.language().named_in(choice).card) question.wakers.push_back(card);
    }
    return !choices.empty();
}

// Every seat that might respond is asked, so that its standing orders can speak. One that is not woken usually passes.
std::optional<Question> Referee::question_to(const Window& window, Seat seat, bool stirred) {
    const bool blind = driver_.blind_to(seat);
    Question question{.seat = seat, .kind = Asking::Window, .secret_choices = true};
    if (pace_ == Pace::Brisk) {
        const bool decoy = driver_.decoy(next_decoy_++);
        if (blind) return std::nullopt;
        if (!stirred || !is_woken(window, decoy, question)) question.usual = Order(pass_form);
        // With no record there are no standing orders but the defaults.
        if (question.usual && !records_) return std::nullopt;
    }
    if (!blind) question.choices = offers_to(window, seat, Holding::Actual);
    if (question.choices.empty() && offers_to(window, seat, Holding::Possible).empty()) return std::nullopt;
    question.choices.insert(question.choices.begin(), Order(pass_form));
    return question;
}

std::vector<Question> Referee::questions_of(const Window& window, Seats stirred) {
    std::vector<Question> questions;
    for (const Seat seat : window.seats) {
        std::optional<Question> question = question_to(window, seat, stirred.has(seat));
        if (!question) continue;
        if (records_) question->text = questions.empty() ? window.text() : questions.front().text;
        if (records_ && window.about) question->about = window.about(seat);
        questions.push_back(std::move(*question));
    }
    return questions;
}

void Referee::open(const Window& window) {
    const Pack& pack = table_.pack();
    Seats stirred = Seats::all_seeing();
    for (bool again = true; again;) {
        count_work();
        const std::vector<Question> questions = questions_of(window, std::exchange(stirred, {}));
        if (questions.empty()) return;
        if (std::ranges::any_of(questions, [](const Question& question) { return !question.usual; })) quiet_steps_ = 0;
        const int redeals = driver_.redeals();
        const std::vector<Order> answers = driver_.poll(questions);
        again = false;
        // Answers that were given from other hands do not outlive a redeal.
        for (std::size_t i = 0; i < questions.size() && driver_.redeals() == redeals; ++i) {
            const Seat seat = questions[i].seat;
            check_legal(questions[i], answers[i]);
            if (answers[i].is(pass_form)) continue;
            if (std::ranges::count(offers_to(window, seat, Holding::Actual), answers[i]) == 0) {
                driver_.forestalled(seat, answers[i]);
                continue;
            }
            announce(seat, answers[i], false);
            // A response comes out of a closed window, so it cannot be undone.
            if (records_) driver_.note(Looked{});
            window.settle(seat, answers[i]);
            again = !window.once;
            add_enemies(pack, seat, window.seats, stirred);
        }
        if (driver_.redeals() == redeals) continue;
        again = true;
        stirred = Seats::all_seeing();
    }
}

void Referee::hear(std::span<const Question> floor) {
    count_work();
    quiet_steps_ = 0;
    const Spoken heard = driver_.hear(floor);
    const FreeOrders::Reading order = box_.rules().free_orders()->read(table_, heard.seat, heard.text);
    speaker_ = heard.seat;
    looked_ = false;
    if (records_) driver_.note(Ordered{heard.seat, order.aloud.empty() ? order.text : order.aloud});
    if (records_ && !order.aloud.empty()) driver_.note(Confided{heard.seat, order.text});
    order.carry_out(*this);
}

Faces Referee::roll(Seat seat, int count, std::string purpose, int sides) {
    count_work(count);
    return {driver_.roll({seat, count, sides, std::move(purpose)})};
}

Faces Referee::roll(Seat seat, const Pool& pool, std::string purpose) {
    count_work(pool.total());
    if (pool.total() <= 0) return {};
    return {driver_.roll({seat, pool.total(), 6, std::move(purpose), records_ ? pool.reasons() : ""})};
}

int Referee::pick(const std::vector<int>& candidates) {
    if (candidates.empty()) throw std::logic_error("there is nothing to draw from");
    count_work();
    looked_ = true;
    return driver_.draw(candidates);
}

Card Referee::draw(std::span<const Card> candidates, Pile to) {
    std::vector<int> numbers;
    numbers.reserve(candidates.size());
    for (const Card card : candidates) numbers.push_back(table_.pack()[card].printed_number);
    const Card card = candidates[std::ranges::find(numbers, pick(numbers)) - numbers.begin()];
    move(card, to);
    return card;
}

void Referee::look() {
    if (records_ && !looked_) driver_.note(Looked{});
    looked_ = true;
}

std::string Referee::with_single_stops(std::string text) {
    for (std::size_t at = text.find("!."); at != std::string::npos; at = text.find("!.", at)) text.erase(at + 1, 1);
    return text;
}

void Referee::change(const Fact& fact) {
    count_work();
    if (records_) driver_.note(fact);
    table_.apply(fact);
}

void Referee::move(Piece piece, Place to) {
    if (table_.place_of(piece) != to) change(PieceMoved{piece, table_.place_of(piece), to});
}

void Referee::move(Troop troop, int count, Place from, Place to) {
    if (count != 0 && from != to) change(TroopsMoved{troop, from, to, count});
}

void Referee::move(Card card, Pile to) {
    const Pile from = table_.pile_of(card);
    if (from == to) return;
    if (!sees(table_.pack(), speaker_ ? Seats{speaker_} : Seats(), from)) look();
    change(CardMoved{card, from, to});
}

void Referee::move_all(Pile from, Pile to) {
    while (table_.count(from) > 0) move(table_.cards_in(from).front(), to);
}

void Referee::turn(Piece piece, int cover) {
    if (table_.cover_of(piece) == cover) return;
    if (cover == 0) look();
    change(PieceTurned{piece, cover});
}

void Referee::set(Track track, int value) {
    if (table_.track(track) != value) change(TrackSet{track, value});
}

void Referee::seal(int number, SealedText sealed) {
    Wax wax = driver_.wax(sealed.text);
    sealed.key = std::move(wax.key);
    sealed.digest = std::move(wax.digest);
    change(SealSet{number, SealSet::State::Sealed, outside_of(sealed)});
    change(SealSet{number, SealSet::State::Sealed, std::move(sealed)});
}

void Referee::reveal(int number) {
    look();
    change(SealSet{number, SealSet::State::Revealed, table_.sealed().at(number)});
}

void Referee::drop_unread(int number) {
    change(SealSet{number, SealSet::State::Dropped, outside_of(table_.sealed().at(number))});
}

void Referee::clear(Marker marker) {
    if (table_.count(marker) == 0) return;
    const auto take_off = [&](int subject) { change(MarkerSet{marker, subject, 0}); };
    const std::span<const int> values = table_.values_of(marker);
    std::vector<int> marked;
    marked.reserve(table_.count(marker));
    for (int subject = 0; std::ssize(marked) < table_.count(marker); ++subject) {
        if (values[subject] != 0) marked.push_back(subject);
    }
    // The pack's order would tell face-down pieces apart.
    if (records_ && table_.pack()[marker].on == Subject::Pieces) {
        std::ranges::stable_sort(marked, {}, [&](int piece) { return table_.cover_of(Piece(piece)); });
    }
    std::ranges::for_each(marked, take_off);
}

}  // namespace estafette
