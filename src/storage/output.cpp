#include "storage/output.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <random>
#include <system_error>
#include <utility>

#include "storage/file_system.hpp"

namespace pong {
namespace {

namespace fs = std::filesystem;

/// The drafts' paths, in a form that a signal handler may read. A command has three outputs at most.
std::array<std::atomic<const FilePath::value_type*>, 8> open_drafts;

}  // namespace

/// A hidden file that is to take another's place. It is removed if it never does.
class Draft {
public:
    explicit Draft(FilePath target)
        : target_(std::move(target)),
          path_(target_.parent_path() / fmt::format(".pong-{:08x}.tmp", std::random_device{}())) {
        relist(nullptr, path_.c_str());
    }
    ~Draft() {
        remove_file(path_.c_str());
        relist(path_.c_str(), nullptr);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// Null if it cannot be made, or if the target is read-only. It has the target's permissions and owner.
    std::FILE* open() const {
        std::error_code ignored;  // some file systems have no permissions
        const fs::file_status old = fs::status(target_, ignored);
        if (fs::exists(old) && !may_write(target_)) return nullptr;
        std::FILE* file = create_file(path_);
        if (file != nullptr && fs::exists(old)) fs::permissions(path_, old.permissions(), ignored);
        if (file != nullptr) copy_owner(target_, file);
        return file;
    }

    void replace_target() const {
        const std::error_code error = rename_file(path_, target_);
        if (error) throw std::system_error(error, "cannot write " + text_of(target_));
    }

private:
    static void relist(const FilePath::value_type* from, const FilePath::value_type* to) {
        for (auto& slot : open_drafts) {
            if (const auto* expected = from; slot.compare_exchange_strong(expected, to)) return;
        }
    }

    FilePath target_;
    FilePath path_;
};

Output::Output(const FilePath& path) : path_(path) {
    // Opened afresh, /dev/stdout would have a position of its own, and the summary would write over it.
    if (path == "-" || path == "/dev/stdout" || path == "/dev/fd/1") {
        file_.reset(stdout);
    } else if (const FilePath target = file_to_replace(path); target.empty()) {
        file_.reset(open_file(path, "ab"));
    } else {
        draft_ = std::make_shared<Draft>(target);
        file_.reset(draft_->open());
        if (const std::error_code reason = last_file_error(); !file_ && may_write(target))
            throw std::system_error(reason, "cannot write in the folder of " + text_of(path));
    }
    check(file_ != nullptr);
}

void Output::write(std::string_view text) {
    check(text.empty() || std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size());
}

void Output::finish() {
    check(std::fflush(file_.get()) == 0 && std::ferror(file_.get()) == 0);
    if (!draft_) return;
    check(sync_to_disk(file_.get()));
    file_.reset();
    std::exchange(draft_, nullptr)->replace_target();
}

void Output::Close::operator()(std::FILE* file) const {
    if (file != stdout) std::fclose(file);
}

void Output::check(bool has_worked) const {
    if (has_worked) return;
    const std::error_code reason = last_file_error();
    throw std::system_error(reason, "cannot write " + (path_ == "-" ? "to standard output" : text_of(path_)));
}

void write_file(const FilePath& path, std::string_view text) {
    Output output(path);
    output.write(text);
    output.finish();
}

void require_writable(const FilePath& path) {
    std::error_code unknown;
    if (fs::is_fifo(path, unknown) && may_write(path)) return;  // its reader would take a trial for the end
    const Output trial(path);
}

void remove_drafts() {
    for (const auto& slot : open_drafts) {
        if (const auto* path = slot.load()) remove_file(path);
    }
}

void print_note(std::string_view line) {
    std::fputs(fmt::format("{}\n", line).c_str(), stderr);
}

void print_warning(std::string_view warning) {
    print_note(fmt::format("pong: warning: {}", warning));
}

}  // namespace pong
