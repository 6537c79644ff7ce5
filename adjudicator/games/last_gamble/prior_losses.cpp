#include "games/last_gamble/prior_losses.hpp"

#include <algorithm>

#include "games/last_gamble/forms.hpp"
#include "games/last_gamble/losses.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

constexpr std::size_t most_losses_listed = 8;

struct Reckoning {
    Seat Edition::*seat;
    int group;  // Of the losses of the 18th, or 0 for the night's attrition.
    std::string_view what;
};

// Each seat settles all that it owes together, so that it takes one message.
constexpr std::array reckonings{Reckoning{&Edition::french, 1, "Grouchy's loss at Wavre, from the right wing"},
                                Reckoning{&Edition::french, 2, "the left wing's loss on the 18th"},
                                Reckoning{&Edition::french, 0, "attrition in the night"},
                                Reckoning{&Edition::anglo, 3, "the loss on the 18th"},
                                Reckoning{&Edition::anglo, 0, "attrition in the night"},
                                Reckoning{&Edition::prussian, 0, "attrition in the night"}};

const Reckoning& reckoning_of(const Board& board) {
    return reckonings[std::clamp<int>(board.track(board.edition.loss_step), 0, reckonings.size() - 1)];
}

// Those who can bear it, as the default takes them: full units before reduced ones, and raw infantry first.
std::vector<Piece> liable(const Board& board) {
    const Edition& edition = board.edition;
    const Reckoning& now = reckoning_of(board);
    std::vector<Piece> units = edition[edition.*now.seat].counters;
    std::erase_if(units, [&](Piece unit) {
        return !edition[unit].fights() || !board.on_map(unit) ||
               (now.group != 0 && edition[unit].loss_group != now.group);
    });
    std::ranges::stable_sort(units, {}, [&](Piece unit) {
        const int step = step_of(board, unit);
        return std::tuple(step > board.track(edition.owed), step == board.strength(unit), edition[unit].kind,
                          edition[unit].initiative);
    });
    return units;
}

void bear(Game& game, Piece unit, bool whole) {
    const int strength = whole ? game.strength(unit) : step_of(game, unit);
    game.referee.set(game.edition.owed, std::max(game.track(game.edition.owed) - strength, 0));
    if (strength < game.strength(unit)) return game.referee.set(game.edition.reduced, unit, 1);
    game.remove(unit, game.edition.out_of_play);
    game.referee.tell("{} is removed.", unit);
}

// The Coalition rolls once, and each of its armies loses half.
void open_reckoning(Game& game, int step) {
    const Edition& edition = game.edition;
    if (step >= std::ssize(reckonings)) return game.go_to(Stage::Opening, edition.french);
    game.referee.set(edition.loss_step, step);
    const Reckoning& now = reckonings[step];
    const Seat seat = edition.*now.seat;
    if (now.group == 0 && seat != edition.prussian)
        game.referee.set(edition.attrition, game.roll(seat, game.referee.say("the {} attrition", edition[seat].side)));
    const int attrition = game.track(edition.attrition) * (seat == edition.french ? 2 : 1);
    game.referee.set(edition.owed, now.group == 0 ? attrition : game.numbers.june_18_losses[now.group - 1]);
    game.referee.tell("The {} army must lose {} SP for {}.", seat, game.track(edition.owed), now.what);
    game.go_to(Stage::Losses, seat);
}

// Goes on past whatever is paid, and pays as usual whatever `defaulter` owes.
void settle_reckonings(Game& game, Seat defaulter) {
    const Edition& edition = game.edition;
    while (game.stage() == Stage::Losses) {
        if (game.acting() != defaulter && game.track(edition.owed) > 0) return;
        const std::vector<Piece> units = liable(game);
        if (game.track(edition.owed) <= 0 || units.empty()) {
            open_reckoning(game, std::max(game.track(edition.loss_step), 0) + 1);
        } else {
            bear(game, units.front(), false);
        }
    }
}

}  // namespace

void begin_prior_losses(Game& game) {
    if (game.set_up() != SetUp::Ixelles) return game.go_to(Stage::Opening, game.edition.french);
    open_reckoning(game, 0);
    settle_reckonings(game, {});
}

void continue_prior_losses(Game& game) {
    const Seat seat = game.acting();
    Question question{.seat = seat, .choices = {Order(form::end)}, .abridged = true};
    for (const Piece unit : liable(game)) {
        if (question.choices.size() > most_losses_listed) break;
        const Order order(question.choices.size() == most_losses_listed ? form::eliminate : form::lose, unit);
        if (why_not_lose(game, seat, order).empty()) question.choices.push_back(order);
    }
    question.text = game.referee.say(
        "You have {} SP to lose for {}. \"lose\" turns any unit over, and \"eliminate\" removes it whole. \"end\" "
        "takes all "
        "your remaining losses from your rawest infantry.",
        game.track(game.edition.owed), reckoning_of(game).what);
    const Order order = game.ask(question);
    if (!order.is(form::end)) bear(game, order.get<Piece>(0), order.is(form::eliminate));
    settle_reckonings(game, order.is(form::end) ? seat : Seat());
}

Why why_not_lose(const Board& board, Seat seat, const Order& order) {
    if (order.is(form::end)) return {};
    if (!order.is(form::lose) && !order.is(form::eliminate)) return "The armies are still counting their losses.";
    const auto unit = order.get<Piece>(0);
    if (board.edition[unit].seat != seat) return "{} is not yours.";
    const std::vector<Piece> units = liable(board);
    if (!includes(units, unit)) return "{} is not among the units that bear this loss.";
    // The losses of the 18th are exact, if they can be. Attrition is "at least".
    const int owed = board.track(board.edition.owed);
    const int strength = order.is(form::eliminate) ? board.strength(unit) : step_of(board, unit);
    const bool too_much = reckoning_of(board).group != 0 && strength > owed && step_of(board, units.front()) <= owed;
    return too_much ? "That is more than you have left to lose." : "";
}

}  // namespace estafette::last_gamble
