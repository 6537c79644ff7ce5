// Where letters go.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <ostream>
#include <system_error>

#include "dice/crypto.hpp"
#include "mail/door.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

[[noreturn]] void refuse_path(const std::filesystem::path& path) {
    const std::string cause = std::generic_category().message(errno);
    refuse("Cannot write to {}: {}.", path.string(), cause);
}

// Letters hold hands and keys, so only their owner may open these.
class PrivateFile {
public:
    PrivateFile(std::filesystem::path path, int flags)
        : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
        if (descriptor_ < 0) refuse_path(path_);
    }
    PrivateFile(const PrivateFile&) = delete;
    PrivateFile& operator=(const PrivateFile&) = delete;
    ~PrivateFile() { ::close(descriptor_); }

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR) refuse_path(path_);
            if (written > 0) bytes.remove_prefix(written);
        }
    }
    void sync() const {
        if (::fsync(descriptor_) != 0) refuse_path(path_);
    }

private:
    std::filesystem::path path_;
    int descriptor_;
};

void make_private_folder(const std::filesystem::path& folder) {
    if (::mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) refuse_path(folder);
}

// Names sort in the order of posting.
std::string maildir_name() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const auto micros = std::chrono::duration_cast<std::chrono::microseconds>(now).count();
    return fmt::format("{}.M{:06}R{}.estafette", micros / 1'000'000, micros % 1'000'000, random_hex(8));
}

}  // namespace

Postbox maildir_postbox(const std::filesystem::path& folder) {
    return [folder](const std::string& letter, const std::string&) {
        std::error_code reported_below;
        std::filesystem::create_directories(folder, reported_below);
        for (const char* part : {"tmp", "new", "cur"}) make_private_folder(folder / part);
        const std::string name = maildir_name();
        const PrivateFile draft(folder / "tmp" / name, O_WRONLY | O_CREAT | O_EXCL);
        draft.write(letter);
        draft.sync();
        if (::rename((folder / "tmp" / name).c_str(), (folder / "new" / name).c_str()) != 0)
            refuse_path(folder / "new");
        PrivateFile(folder / "new", O_RDONLY | O_DIRECTORY).sync();
    };
}

Postbox stream_postbox(std::ostream& out) {
    return [&out](const std::string& letter, const std::string&) {
        out << "From estafette Thu Jan  1 00:00:00 1970\n";
        for (const std::string& line : lines_of(letter)) {
            const std::size_t start = std::min(line.find_first_not_of('>'), line.size());
            out << (line.compare(start, 5, "From ") == 0 ? ">" : "") << line << '\n';
        }
        if (!(out << '\n' << std::flush)) refuse("The output cannot be written.");
    };
}

}  // namespace estafette
