#include "stage.hpp"

#include <future>
#include <nlohmann/json.hpp>

#include "games/games.hpp"
#include "host/upkeep.hpp"
#include "program.hpp"

namespace estafette::bench {
namespace {

// It ends a phase less readily than a RandomChooser, and so makes a longer record.
class EvenChooser final : public Chooser {
public:
    explicit EvenChooser(std::uint64_t seed) : random_(seed) {}
    Order choose(const Table& /*table*/, const Question& question) override {
        return question.choices[random_.below(question.choices.size())];
    }

private:
    Random random_;
};

}  // namespace

Joined Stage::begin(const std::string& scenario) {
    const Pack& pack = box_with_scenario(scenario)->pack();
    NewGame game{scenario};
    if (pack.fewest_seats > 0) {
        game.players = {{"Ann", {pack[Seat(0)].id}}, {"Bob", {pack[Seat(1)].id}}};
    } else {
        for (const SideInfo& side : pack.sides) game.players.push_back({side.name, {side.id}});
    }
    const CreatedGame created = host_.create(game);
    Joined joined{created.game};
    for (const CreatedGame::Invitation& invitation : created.invitations)
        joined.tokens.push_back(host_.join(created.game, invitation.code, invitation.player).token);
    return joined;
}

Match Stage::copy_of(const Joined& joined) {
    const store::Reading reading(store_);
    const std::optional<store::Game> game = store::game_called(reading, joined.game);
    if (!game) throw std::logic_error("a game that was made is not there");
    return *shelf_.match_of(reading, *game);
}

Words Stage::script_for(const Joined& joined, int most) {
    Match match = copy_of(joined);
    RandomChooser chooser(std::hash<std::string>()(joined.game));
    Words requests;
    while (std::ssize(requests) < most && match.now().status() == Status::Playing) {
        requests.push_back(order_request(joined, play_one(match, chooser)));
        match.take_written();
    }
    return requests;
}

Transcript Stage::whole_game_of(const std::string& scenario) {
    const Joined joined = begin(scenario);
    Transcript transcript = Upkeep(host_).whole_transcript(joined.game);
    Match match = copy_of(joined);
    EvenChooser chooser(std::hash<std::string>()(joined.game));
    while (match.now().status() == Status::Playing) play_one(match, chooser);
    for (WrittenEntry& entry : match.take_written()) transcript.entries.push_back(std::move(entry));
    transcript.receipt = host_.receipt_for(match.outlook(std::nullopt));
    return transcript;
}

Played play_one(Match& match, Chooser& chooser) {
    const Question& question = match.open_questions().at(0);
    const Seat seat = question.seat;
    const Box& box = *match.box();
    Played played{match.founding().player_of(seat),
                  {box.pack()[seat].id, box.language().text_of(chooser.choose(match.now().table, question))}};
    const Outcome outcome = match.submit(played.player, seat, played.orders.text, "2027-01-01T00:00:00Z");
    if (!outcome.taken()) {
        throw std::logic_error("The listed choice \"" + played.orders.text + "\" was refused. " +
                               sentence_of(outcome.refused.at(0)));
    }
    return played;
}

std::string order_request(const Joined& joined, const Played& played) {
    return post_request("/api/games/" + joined.game + "/orders", joined.tokens.at(played.player),
                        dump_json({{"seat", played.orders.seat}, {"text", played.orders.text}}));
}

void on_threads(int count, const std::function<void(int)>& work) {
    std::vector<std::future<void>> running;
    running.reserve(count);
    for (int number = 0; number < count; ++number) running.push_back(std::async(std::launch::async, work, number));
    for (std::future<void>& one : running) one.get();
}

}  // namespace estafette::bench
