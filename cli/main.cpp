#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    return estafette::cli::run(argc, argv);
}
