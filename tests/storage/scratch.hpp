#pragma once

#include <fstream>
#include <random>

#include "storage/files.hpp"
#include "testing.hpp"

namespace pong {

/// A new, empty folder that is removed afterwards.
struct Scratch {
    FilePath folder =
        std::filesystem::temp_directory_path() / ("pong-test-" + std::to_string(std::random_device{}()));

    Scratch() { std::filesystem::create_directories(folder); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    std::string write(std::string_view name, std::string_view text) const {
        const FilePath path = folder / path_from(name);
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path, std::ios::binary) << text;
        return text_of(path);
    }

    std::string read(std::string_view name) const { return read_file(folder / path_from(name), 100); }
};

/// One of the files that earlier versions of the formats wrote.
inline std::string sample(const std::string& name) {
    return read_file(path_from(PONG_SOURCE_DIR "/tests/samples/" + name), 1);
}

/// The message with which something is refused.
template <class Attempt>
std::string refusal_of(const Attempt& attempt) {
    try {
        attempt();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace pong
