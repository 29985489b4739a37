#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// A file's text as it stands in a link: raw deflate, in base64url with no padding.
namespace pong {

std::string packed(std::string_view text);

/// Throws `BadInput` if the data is cut short or damaged, or unpacks to more than the limit.
std::string unpacked(std::string_view data, std::size_t most_megabytes);

[[noreturn]] void refuse_as_cut_short();

}  // namespace pong
