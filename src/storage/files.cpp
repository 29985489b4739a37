#include "storage/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "storage/text.hpp"

namespace pong {

FilePath path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string text_of(const FilePath& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string read_file(const FilePath& path, std::size_t most_megabytes) {
    const auto problem = [&](std::string_view what) {
        return BadInput(fmt::format("{}: {}", text_of(path), what));
    };
    std::error_code unreadable;
    if (std::filesystem::is_directory(path, unreadable)) throw problem("this is a folder, not a file");

    // In pieces, since a pipe or a device has no size to ask for.
    std::ifstream file(path, std::ios::binary);
    std::string text;
    if (const std::uintmax_t size = std::filesystem::file_size(path, unreadable);
        size <= most_megabytes << 20U)
        text.reserve(static_cast<std::size_t>(size));  // growing to 20 MB would cost a frame
    std::array<char, 65536> piece{};
    while (file) {
        file.read(piece.data(), piece.size());
        text.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        if (text.size() > most_megabytes << 20U)
            throw problem(fmt::format("the file is over the limit of {} MB", most_megabytes));
    }
    if (!file.eof()) throw problem(fmt::format("cannot read the file: {}", std::strerror(errno)));
    return text;
}

bool has_line_starting(std::string_view text, std::initializer_list<std::string_view> starts) {
    std::string lines = "\n" + ascii_lower_case(text);
    // A byte order mark and the zeros of UTF-16 go too.
    std::erase_if(
        lines, [](unsigned char c) { return c != '\n' && (c <= ' ' || c > '~' || c == '"' || c == '\''); });
    return std::ranges::any_of(starts, [&](std::string_view start) {
        return lines.find("\n" + std::string(start)) != std::string::npos;
    });
}

std::vector<FilePath> toml_files_in(const FilePath& folder) {
    std::vector<FilePath> files;
    if (folder.empty()) return files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        const std::string name = ascii_lower_case(text_of(entry.path().filename()));
        const bool is_pipe_or_device = entry.is_other(missing);  // reading one might never end
        if (name.ends_with(".toml") && !name.starts_with('.') && !is_pipe_or_device)
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace pong
