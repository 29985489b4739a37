#include <fmt/format.h>

#include "app/commands.hpp"
#include "sdl/user_folder.hpp"
#include "storage/exports/replay_file.hpp"
#include "storage/links/page_address.hpp"
#include "storage/output.hpp"
#include "storage/profile/profile.hpp"

namespace pong {
namespace {

std::string link_to_replay(Replay replay, const std::string& page) {
    if (std::optional<std::string> text = replay_link_text(std::move(replay), page)) return *text;
    throw BadInput(fmt::format(
        "this replay is too long for a link, which chat programs cut at {} characters. Send its file instead",
        most_chat_characters));
}

std::string link_for(const std::string& name, const std::string& page) {
    if (const std::optional<Link> link = link_given(name)) {
        if (link->kind == LinkKind::replay) return link_to_replay(replay_in(*link), page);
        court_in(*link);  // a bad one is not passed on
        return link_text(*link, page);
    }
    const CourtSource source = find_court(name, courts_folder());
    if (!source.built_in && holds_a_replay(source.path))
        return link_to_replay(load_replay(source.path), page);
    return link_text(link_to(load_court(name, courts_folder())), page);
}

}  // namespace

void run_link(const LinkOptions& options) {
    if (options.page && !is_page_address(*options.page))
        throw BadInput(fmt::format("--page: {}", page_address_advice));
    Profile profile(user_folder());
    const std::string page = options.page ? *options.page : page_address(profile.load_settings());
    for (const Message& warning : profile.take_warnings()) print_warning(warning.english);

    const std::string text = link_for(options.name, page);
    write_file("-", text + "\n");
    if (text.size() > most_chat_characters)
        print_warning(fmt::format("the link has {} characters, and chat programs may cut it at {}",
                                  text.size(), most_chat_characters));
    if (page.empty())
        print_note(
            "There is no page address, so paste this into Pong, or give it in quotes to pong play or "
            "pong replay.");
}

}  // namespace pong
