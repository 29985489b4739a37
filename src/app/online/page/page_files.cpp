#include "app/online/page/page_files.hpp"

#include <fmt/format.h>

#include <system_error>
#include <utility>
#include <vector>

namespace pong {
namespace {

constexpr std::size_t most_page_file_megabytes = 64;

bool is_plain_file(const FilePath& path) {
    std::error_code unreadable;
    return std::filesystem::is_regular_file(path, unreadable);
}

bool holds_page(const FilePath& folder) {
    return is_plain_file(folder / "index.html") && is_plain_file(folder / "pong.wasm");
}

/// Without hidden files and compressed copies. A missing folder has none.
std::vector<FilePath> page_files_in(const FilePath& folder) {
    std::vector<FilePath> files;
    std::error_code missing;
    for (const FilePath& path : std::filesystem::directory_iterator(folder, missing)) {
        if (is_plain_file(path) && !text_of(path.filename()).starts_with('.') && path.extension() != ".gz")
            files.push_back(path);
    }
    return files;
}

PageFile tagged_file(std::string type, std::string bytes) {
    // A weak tag, since it stands for the compressed copy too.
    std::string tag = fmt::format("W/\"{:x}-{:x}\"", bytes.size(), std::hash<std::string>{}(bytes));
    return {.type = std::move(type), .bytes = std::move(bytes), .tag = std::move(tag)};
}

PageFile read_page_file(const FilePath& path, std::string type) {
    PageFile file = tagged_file(std::move(type), read_file(path, most_page_file_megabytes));
    const FilePath gzipped = FilePath(path) += ".gz";
    if (is_plain_file(gzipped)) file.gzipped = read_file(gzipped, most_page_file_megabytes);
    return file;
}

}  // namespace

FilePath find_page_folder(const FilePath& program_folder) {
    if (program_folder.empty()) return {};
    for (const char* place : {"web", "../share/pong/web"}) {
        if (holds_page(program_folder / place)) return program_folder / place;
    }
    return {};
}

PageFiles read_page(const FilePath& folder, ServerRole role) {
    if (!holds_page(folder)) {
        throw BadInput(fmt::format(
            "{} holds no page: it needs index.html and pong.wasm. scripts/package web makes one, in dist/web",
            text_of(folder)));
    }
    PageFiles files;
    files["/"] = files["/index.html"] = read_page_file(folder / "index.html", "text/html; charset=utf-8");
    for (const FilePath& path : page_files_in(folder)) {
        const std::string name = "/" + text_of(path.filename());
        if (name.ends_with(".js")) files[name] = read_page_file(path, "text/javascript; charset=utf-8");
        if (name == "/pong.wasm") files[name] = read_page_file(path, "application/wasm");
        if (name == "/icon.png") files[name] = read_page_file(path, "image/png");
    }
    for (const FilePath& path : page_files_in(folder / "licenses"))
        files["/licenses/" + text_of(path.filename())] = read_page_file(path, "text/plain; charset=utf-8");
    files["/server.json"] = tagged_file(
        "application/json", role == ServerRole::host ? R"({"role":"host"})" : R"({"role":"relay"})");
    return files;
}

}  // namespace pong
