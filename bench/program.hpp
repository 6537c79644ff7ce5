#pragma once

#include <sys/types.h>

#include <cstdio>
#include <string>
#include <vector>

// The program that is measured, and the lightest client that will do for it.
namespace estafette::bench {

// It runs beside this program, and never outlives it.
class Process {
public:
    explicit Process(std::vector<std::string> arguments);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    // Of its output. Empty at the end.
    std::string next_line();
    [[nodiscard]] pid_t id() const { return id_; }
    // The most that it has had resident.
    [[nodiscard]] double peak_megabytes() const;

private:
    pid_t id_ = 0;
    std::FILE* output_ = nullptr;
};

// `estafette serve`, on a free port of loopback.
struct Served {
    Served(const std::string& program, const std::string& database);

    Process process;
    int port = 0;
};

std::string get_request(const std::string& path, const std::string& token = {});
std::string post_request(const std::string& path, const std::string& token, const std::string& body);

// One connection, which is kept open.
class Client {
public:
    explicit Client(int port) : port_(port) {}
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client() { hang_up(); }

    // Reads the whole answer, and throws unless it is 200.
    void send(const std::string& request);

private:
    void dial();
    void hang_up();
    void read_more();

    int port_;
    int socket_ = -1;
    std::string answer_;
};

}  // namespace estafette::bench
