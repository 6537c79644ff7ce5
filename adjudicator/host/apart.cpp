#include "host/apart.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <system_error>

namespace estafette {
namespace {

constexpr rlim_t memory_apart = rlim_t{1} << 30U;
// On a busy machine a second of the processor's takes several. This ends a copy that waits for a lock.
constexpr int waiting_allowed = 5;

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
    for (const int handled : {SIGINT, SIGTERM, SIGALRM}) std::ignore = std::signal(handled, SIG_DFL);
    alarm(waiting_allowed * seconds);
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

std::string read_to_end(int input) {
    std::string text;
    std::array<char, 65'536> block{};
    while (true) {
        const ssize_t count = read(input, block.data(), block.size());
        if (count > 0) text.append(block.data(), count);
        if (count == 0 || (count < 0 && errno != EINTR)) return text;
    }
}

}  // namespace

Apart run_apart(const std::function<std::string()>& work, int seconds) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    const pid_t copy = fork();
    if (copy == 0) work_apart(work, seconds, ends[1]);
    const int cause = errno;
    close(ends[1]);
    std::string text = read_to_end(ends[0]);
    close(ends[0]);
    if (copy < 0) throw std::system_error(cause, std::generic_category(), "fork");
    int status = -1;
    while (waitpid(copy, &status, 0) < 0 && errno == EINTR) {
    }
    if (status == 0) return {Apart::End::Done, std::move(text)};
    const bool slow = WIFSIGNALED(status) && (WTERMSIG(status) == SIGXCPU || WTERMSIG(status) == SIGALRM);
    return {slow ? Apart::End::TooSlow : Apart::End::Crashed};
}

}  // namespace estafette
