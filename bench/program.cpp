#include "program.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <system_error>
#include <tuple>

namespace estafette::bench {
namespace {

void check_call(bool worked, const char* call) {
    if (!worked) throw std::system_error(errno, std::generic_category(), call);
}

std::string bearer_header(const std::string& token) {
    return token.empty() ? "" : fmt::format("Authorization: Bearer {}\r\n", token);
}

}  // namespace

Process::Process(std::vector<std::string> arguments) {
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);
    std::array<int, 2> ends{};
    check_call(pipe2(ends.data(), O_CLOEXEC) == 0, "pipe");
    id_ = fork();
    check_call(id_ >= 0, "fork");
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ends[1], STDOUT_FILENO);
        execv(pointers.front(), pointers.data());
        _exit(1);
    }
    close(ends[1]);
    output_ = fdopen(ends[0], "r");
}

Process::~Process() {
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
    std::ignore = std::fclose(output_);
}

std::string Process::next_line() {
    std::array<char, 1024> line{};
    return std::fgets(line.data(), line.size(), output_) == nullptr ? "" : line.data();
}

double Process::peak_megabytes() const {
    std::ifstream status(fmt::format("/proc/{}/status", id_));
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    if (!(status >> kibibytes)) throw std::runtime_error("the server has stopped");
    return kibibytes * 1024 / 1e6;
}

Served::Served(const std::string& program, const std::string& database)
    : process({program, "serve", "--db", database, "--port", "0", "--no-rate-limit"}) {
    const std::string greeting = process.next_line();
    if (greeting.empty()) throw std::runtime_error(program + " did not start");
    port = std::stoi(greeting.substr(greeting.rfind(':') + 1));
}

std::string get_request(const std::string& path, const std::string& token) {
    return fmt::format("GET {} HTTP/1.1\r\nHost: localhost\r\n{}\r\n", path, bearer_header(token));
}

std::string post_request(const std::string& path, const std::string& token, const std::string& body) {
    return fmt::format("POST {} HTTP/1.1\r\nHost: localhost\r\n{}Content-Length: {}\r\n\r\n{}", path,
                       bearer_header(token), body.size(), body);
}

void Client::dial() {
    socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
    check_call(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0, "connect");
}

void Client::hang_up() {
    if (socket_ >= 0) close(socket_);
    socket_ = -1;
}

void Client::read_more() {
    std::array<char, 8192> block{};
    const ssize_t count = read(socket_, block.data(), block.size());
    if (count <= 0) throw std::runtime_error("the server hung up");
    answer_.append(block.data(), count);
}

void Client::send(const std::string& request) {
    constexpr std::string_view length_header = "Content-Length: ";
    if (socket_ < 0) dial();
    check_call(::send(socket_, request.data(), request.size(), MSG_NOSIGNAL) == std::ssize(request), "send");
    answer_.clear();
    while (answer_.find("\r\n\r\n") == std::string::npos) read_more();
    const std::string head = answer_.substr(0, answer_.find("\r\n\r\n") + 4);
    const std::size_t length = std::stoul(head.substr(head.find(length_header) + length_header.size()));
    while (answer_.size() < head.size() + length) read_more();
    if (!head.starts_with("HTTP/1.1 200")) throw std::runtime_error("the server answered " + answer_);
    if (head.find("Connection: close") != std::string::npos) hang_up();
}

}  // namespace estafette::bench
