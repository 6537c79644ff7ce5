#include "replay/example.hpp"

#include <algorithm>
#include <deque>

#include "games/games.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// A script has no time of its own.
constexpr const char* script_time = "2000-01-01T00:00:00Z";

struct ScriptLine {
    int number = 0;
    std::string text;
    std::string keyword;
    std::deque<int> numbers;
};

class Script final : public Chance {
public:
    explicit Script(std::string_view text) {
        int number = 0;
        for (const std::string& typed : lines_of(as_utf8(text))) {
            ScriptLine line{++number, trimmed(typed)};
            const Words words = words_of(line.text);
            if (words.empty() || line.text.starts_with('#')) continue;
            line.keyword = words.front();
            for (std::size_t i = 1; i < words.size() && is_luck(line); ++i) {
                if (words[i].size() > 6 || words[i].find_first_not_of("0123456789") != std::string::npos) {
                    refuse("Line {} of the script: \"{}\" is not a number.", number, words[i]);
                }
                line.numbers.push_back(std::stoi(words[i]));
            }
            lines_.push_back(std::move(line));
        }
    }

    static bool is_luck(const ScriptLine& line) { return line.keyword == "dice" || line.keyword == "deal"; }
    std::deque<ScriptLine>& lines() { return lines_; }

    void roll(Roll& roll, int count) override {
        const std::string wanted = fmt::format("{} for {}", counted(count, "die", "dice"), roll.purpose);
        const ScriptLine& line = next("dice", wanted);
        const auto is_face = [&](int face) { return face >= 1 && face <= roll.sides; };
        if (std::ssize(line.numbers) != count || !std::ranges::all_of(line.numbers, is_face)) mismatch(line, wanted);
        roll.dice.assign(line.numbers.begin(), line.numbers.end());
        lines_.pop_front();
    }

    int draw(int /*m*/, const std::vector<int>& candidates) override {
        ScriptLine& line = next("deal", "a draw");
        if (line.numbers.empty() || std::ranges::count(candidates, line.numbers.front()) == 0) {
            mismatch(line, "a draw from other cards");
        }
        const int drawn = line.numbers.front();
        line.numbers.pop_front();
        if (line.numbers.empty()) lines_.pop_front();
        return drawn;
    }

    bool decoy(long long /*test*/) override { return false; }

    [[noreturn]] static void mismatch(const ScriptLine& line, std::string_view wanted) {
        refuse("Line {} of the script is \"{}\", but the referee wants {}.", line.number, line.text, wanted);
    }

private:
    ScriptLine& next(std::string_view keyword, std::string_view wanted) {
        if (lines_.empty()) refuse("The script ends, but the referee wants {}.", wanted);
        if (lines_.front().keyword != keyword) mismatch(lines_.front(), wanted);
        return lines_.front();
    }

    std::deque<ScriptLine> lines_;
};

// Gives the script's next line if it is an order that can be taken. Otherwise one seat lets an open window go by.
void play_next(Match& match, Script& script) {
    const ScriptLine line = script.lines().front();
    std::string wanted = "an order";
    if (!Script::is_luck(line)) {
        const Words words = words_of(line.text);
        const Seat seat = match.box()->language().seat_named({words.begin(), std::ranges::find(words, ":")});
        if (!seat) refuse("Line {} of the script does not begin with a seat and a colon.", line.number);
        script.lines().pop_front();
        const Outcome outcome = match.submit(match.founding().player_of(seat), seat, line.text, script_time);
        if (outcome.taken() && outcome.refused.empty()) return;
        wanted = "something else. " + outcome.refused.front().reason;
        if (outcome.taken()) Script::mismatch(line, wanted);
        script.lines().push_front(line);
    }
    const std::vector<Question>& open = match.open_questions();
    if (open.empty() || open.front().kind != Asking::Window) Script::mismatch(line, wanted);
    const Seat seat = open.front().seat;
    match.submit(match.founding().player_of(seat), seat, "pass", script_time);
}

}  // namespace

PlayedScript play_script(std::string_view script) {
    Script reader(script);
    if (reader.lines().empty() || reader.lines().front().keyword != "scenario") {
        refuse("A script begins with \"scenario\" and a scenario's id.");
    }
    const std::string scenario = trimmed(reader.lines().front().text.substr(std::string_view("scenario").size()));
    reader.lines().pop_front();

    const std::shared_ptr<const Box> box = box_with_scenario(scenario);
    const Signer signer(random_hex());
    Founding founding;
    founding.game = example_game;
    founding.scenario = scenario;
    founding.host_key = signer.public_key();
    founding.scripted = true;
    for (const Seat seat : box->pack().seats.ids()) founding.players.push_back({box->pack()[seat].name, {seat}});
    Match match = Match::create(box, founding, script_time);
    match.script(reader);
    for (int player = 0; player < std::ssize(founding.players); ++player) match.join(player, "scripted", script_time);
    while (!reader.lines().empty()) play_next(match, reader);

    const Position& end = match.now();
    return {end, {box, match.founding(), match.take_written(), sign_receipt(signer, founding.game, end.seq, end.head)}};
}

}  // namespace estafette
