#include "host/apart.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <ctime>
#include <fstream>
#include <optional>
#include <system_error>

namespace estafette {
namespace {

constexpr rlim_t memory_apart = rlim_t{1} << 30U;
constexpr int longest_stall_milliseconds = 3'000;
constexpr int most_copies = 3;

void set_limit(int resource, rlim_t most) {
    const rlimit limit{most, most + 1};
    setrlimit(resource, &limit);
}

[[noreturn]] void work_apart(const std::function<std::string()>& work, int seconds, int output) {
    dup2(output, STDOUT_FILENO);
    closefrom(STDERR_FILENO + 1);
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    for (const int handled : {SIGINT, SIGTERM}) std::ignore = std::signal(handled, SIG_DFL);
    set_limit(RLIMIT_CPU, seconds);
    set_limit(RLIMIT_CORE, 0);
    if (rlim_t pages = 0; std::ifstream("/proc/self/statm") >> pages)
        set_limit(RLIMIT_AS, pages * sysconf(_SC_PAGESIZE) + memory_apart);
    try {
        const std::string text = work();
        for (std::string_view rest = text; !rest.empty();) {
            const ssize_t written = write(STDOUT_FILENO, rest.data(), rest.size());
            if (written < 0) _exit(1);
            rest.remove_prefix(written);
        }
    } catch (...) {
        _exit(1);
    }
    // Not exit(), which would run the host's destructors and write out its buffers a second time.
    _exit(0);
}

std::pair<std::time_t, long> processor_time_of(pid_t process) {
    clockid_t timer{};
    timespec used{};
    if (clock_getcpuclockid(process, &timer) == 0) clock_gettime(timer, &used);
    return {used.tv_sec, used.tv_nsec};
}

// Nothing if the copy has stalled.
std::optional<std::string> output_of(pid_t copy, int input) {
    std::string text;
    std::array<char, 65'536> block{};
    while (true) {
        const auto used = processor_time_of(copy);
        pollfd waiting{input, POLLIN, 0};
        const int ready = poll(&waiting, 1, longest_stall_milliseconds);
        if (ready == 0 && processor_time_of(copy) == used) return std::nullopt;
        if (ready <= 0) continue;
        const ssize_t count = read(input, block.data(), block.size());
        if (count > 0) text.append(block.data(), count);
        if (count == 0 || (count < 0 && errno != EINTR)) return text;
    }
}

std::optional<Apart> run_one_copy(const std::function<std::string()>& work, int seconds) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    const pid_t copy = fork();
    if (copy == 0) work_apart(work, seconds, ends[1]);
    const int cause = errno;
    close(ends[1]);
    std::optional<std::string> text = copy > 0 ? output_of(copy, ends[0]) : std::nullopt;
    close(ends[0]);
    if (copy < 0) throw std::system_error(cause, std::generic_category(), "fork");
    if (!text) kill(copy, SIGKILL);
    int status = -1;
    while (waitpid(copy, &status, 0) < 0 && errno == EINTR) {
    }
    if (!text) return std::nullopt;
    if (status == 0) return Apart{Apart::End::Done, std::move(*text)};
    return Apart{WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU ? Apart::End::TooSlow : Apart::End::Crashed};
}

}  // namespace

Apart run_apart(const std::function<std::string()>& work, int seconds) {
    // A copy made while another thread holds a lock would wait for it for ever. The next is made at another moment.
    for (int copies = 0; copies < most_copies; ++copies) {
        if (std::optional<Apart> ended = run_one_copy(work, seconds)) return std::move(*ended);
    }
    return {Apart::End::TooSlow};
}

}  // namespace estafette
