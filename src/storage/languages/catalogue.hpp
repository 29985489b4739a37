#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pong {

/// One language's translations, as a little-endian .mo file that the build made with msgfmt. It is sorted, so
/// it is searched where it lies and costs nothing to open. With no bytes it has no translations.
struct Catalogue {
    std::string_view bytes;

    std::optional<std::string_view> find(std::string_view english) const;

    /// A context tells apart the meanings of the same English.
    std::optional<std::string_view> find_in(std::string_view context, std::string_view english) const;

    /// The form that goes with this number, by the language's own rule.
    std::optional<std::string_view> find_counted(std::string_view singular, std::uint64_t count) const;
};

}  // namespace pong
