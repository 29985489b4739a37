#include "storage/profile/player_name.hpp"

#include <fmt/format.h>

#include <array>

#include "storage/profile/profile.hpp"
#include "storage/text.hpp"

namespace pong {

std::string clean_name(std::string_view given) {
    constexpr std::size_t most_characters = 24;
    std::string name = one_line(given);
    name.erase(0, name.find_first_not_of(' '));
    name.erase(name.find_last_not_of(' ') + 1);
    name = shortened(name, most_characters);
    constexpr std::string_view ellipsis = "…";  // which is no name by itself
    return is_invisible(name.substr(0, name.size() - (name.ends_with(ellipsis) ? ellipsis.size() : 0)))
               ? ""
               : name;
}

std::string draw_name(std::uint64_t random_bits) {
    constexpr auto qualities = std::to_array<std::string_view>(
        {"Bold",   "Brave",  "Breezy", "Bright", "Calm",  "Cheery", "Clever", "Cosy",
         "Daring", "Eager",  "Gentle", "Glad",   "Handy", "Happy",  "Jolly",  "Keen",
         "Kind",   "Lively", "Lucky",  "Mellow", "Merry", "Mighty", "Nimble", "Noble",
         "Plucky", "Quick",  "Snappy", "Steady", "Sunny", "Swift",  "Witty",  "Zippy"});
    constexpr auto animals = std::to_array<std::string_view>(
        {"Alpaca", "Badger", "Bison", "Crane", "Dolphin", "Falcon", "Finch",  "Gecko",
         "Hare",   "Heron",  "Ibex",  "Kiwi",  "Koala",   "Lark",   "Llama",  "Lynx",
         "Marten", "Moose",  "Newt",  "Orca",  "Otter",   "Owl",    "Panda",  "Penguin",
         "Puffin", "Robin",  "Seal",  "Tiger", "Toucan",  "Turtle", "Wombat", "Zebra"});
    const auto pair = static_cast<std::uint32_t>(random_bits % (qualities.size() * animals.size()));
    return fmt::format("{} {}", qualities.at(pair / animals.size()), animals.at(pair % animals.size()));
}

std::string own_name(Settings& settings, const std::function<std::uint64_t()>& random_bits) {
    if (clean_name(settings.name).empty()) settings.name = draw_name(random_bits());
    return clean_name(settings.name);
}

std::string own_name(Profile& profile, const std::function<std::uint64_t()>& random_bits) {
    const Settings before = profile.load_settings();
    Settings after = before;
    std::string name = own_name(after, random_bits);
    if (after != before) profile.save_settings(before, after);
    return name;
}

}  // namespace pong
