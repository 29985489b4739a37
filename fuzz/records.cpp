// Any records that are accepted survive being written and read again.

#include "storage/profile/records.hpp"

#include <cstdlib>

#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    const auto load = [](std::string_view text) {
        Mistakes mistakes;
        return read_records(mistakes.parse(std::string(text), "fuzz.toml"), mistakes);
    };
    const std::optional<RecordBook> records = accepted(data, size, load);
    if (records && load(records_text(*records)) != *records) std::abort();
    return 0;
}
