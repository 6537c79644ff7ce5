#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "host/scratch.hpp"
#include "table/json.hpp"

namespace estafette {

// Runs the built program as a person would: from a shell, in a folder of their own.
class Terminal : public testing::Test {
protected:
    struct Ran {
        int code;
        std::string out;
        std::string err;
        [[nodiscard]] Json json() const { return parse_json(out, "The output"); }
    };

    // In the script, `estafette` is the program.
    Ran shell(const std::string& script, const std::string& input = {}) {
        folder.write("in", input);
        const std::string whole = "cd '" + folder.path().string() +
                                  "'; unset ESTAFETTE_TOKEN; PROGRAM='" ESTAFETTE_PROGRAM
                                  "'; PATH=\"${PROGRAM%/*}:$PATH\"; (" +
                                  script + "\n) <in >out 2>err";
        // A shell is how people run it, and there is one thread.
        // NOLINTNEXTLINE(bugprone-command-processor,concurrency-mt-unsafe)
        const int status = std::system(whole.c_str());
        return {WEXITSTATUS(status), folder.read("out"), folder.read("err")};
    }
    Ran run(const std::string& arguments, const std::string& input = {}) {
        return shell("estafette " + arguments, input);
    }

    void expect_exit(int code, const std::string& arguments, const std::string& complaint) {
        const Ran ran = run(arguments);
        EXPECT_EQ(ran.code, code) << arguments;
        EXPECT_THAT(ran.err, testing::HasSubstr(complaint)) << arguments;
    }

    // Ann plays every seat, so it is always her move.
    void start(const std::string& options = {}) {
        const Json created = run("new wellington-1812 --player Ann=allies,french --json " + options).json();
        game = created["game"];
        const std::string code = created["invitations"][0]["code"];
        token = run("join " + game + " " + code + " --phrase 'up guards' --json").json()["token"];
        as_ann = game + " --token " + token;
    }
    Json view() { return run("view --json " + as_ann).json(); }
    std::string first_choice() {
        const Json question = view()["questions"][0];
        return question["seat"].get<std::string>() + ": " + question["choices"][0].get<std::string>();
    }

    ScratchFolder folder;
    std::string game;
    std::string token;
    std::string as_ann;
};

}  // namespace estafette
