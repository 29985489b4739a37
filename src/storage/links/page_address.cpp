#include "storage/links/page_address.hpp"

#include "storage/text.hpp"

namespace pong {

bool is_page_address(std::string_view address) {
    const std::string lower = ascii_lower_case(address);
    const bool has_host =
        (lower.starts_with("http://") || lower.starts_with("https://")) && !lower.ends_with("//");
    return address.empty() || (has_host && address.find_first_of(" #") == std::string_view::npos &&
                               one_line(address) == address);
}

std::string page_address(const Settings& settings) {
    return settings.page.empty() ? PONG_PAGE : settings.page;
}

}  // namespace pong
