// Any settings that are accepted survive being written and read again.

#include "storage/profile/settings_file.hpp"

#include <cstdlib>

#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    const auto load = [](std::string_view text) {
        Mistakes mistakes;
        return read_settings(mistakes.parse(std::string(text), "fuzz.toml"), mistakes);
    };
    const std::optional<Settings> settings = accepted(data, size, load);
    if (settings && load(settings_text(*settings)) != *settings) std::abort();
    return 0;
}
