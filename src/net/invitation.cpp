#include "net/invitation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>
#include <vector>

#include "storage/files.hpp"
#include "storage/languages/tr.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

constexpr std::size_t letters_in_a_code = 8;
constexpr std::size_t longest_host_name = 253;
constexpr std::string_view drawn_letters = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";  // no 0, O, 1 or I
constexpr std::string_view after_scheme = "://";
constexpr std::string_view before_code = "#join=";
constexpr std::string_view link_cut_short =
    to_tr("the link is cut short; a whole one ends in #join= and a code such as K7M2-QX9P");

std::string in_quotes(std::string_view typed) {
    return fmt::format("\"{}\"", shortened(one_line(typed), 60));
}

/// "mylaptop" could be a machine or a code. It is a code if it is in capitals or could have been drawn.
bool looks_like_a_code(std::string_view word) {
    const std::optional<std::string> code = clean_code(word);
    return code && (word == upper_case(word) || code->find_first_not_of(drawn_letters) == std::string::npos);
}

/// Without the quotes, prompt and program name that come along when a command is copied.
std::vector<std::string> invitation_words(std::string_view typed) {
    std::string line(typed);
    std::ranges::replace_if(
        line, [](char c) { return std::string_view("=\"'`").find(c) != std::string_view::npos; }, ' ');
    std::istringstream stream(line);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) words.push_back(word);
    const auto join =
        std::ranges::find(words, "join", [](const std::string& word) { return lower_case(word); });
    if (join != words.end() && join != words.begin()) words.erase(words.begin(), join + 1);
    return words;
}

std::uint16_t port_from(std::string_view text) {
    const std::uint16_t port = whole_number_in<std::uint16_t>(text).value_or(0);
    if (port == 0)
        throw BadInput(
            tr("a port is a whole number from 1 to 65535, not {text}", {{"text", in_quotes(text)}}));
    return port;
}

/// Four numbers up to 255. The system would read "10.1" or "010.0.0.1" too, as some other machine.
bool is_dotted_quad(std::string_view host) {
    std::istringstream parts{std::string(host)};
    for (std::string part; std::getline(parts, part, '.');) {
        if (std::to_string(whole_number_in<std::uint8_t>(part).value_or(0)) != part) return false;
    }
    return std::ranges::count(host, '.') == 3 && !host.ends_with('.');
}

/// Whether it has the shape of a name, or of an IPv4 or IPv6 address.
bool could_be_a_host(std::string_view host) {
    const auto fits = [](char c) {
        return is_ascii_letter_or_digit(c) || std::string_view(".-_:%").find(c) != std::string_view::npos;
    };
    if (host.size() > longest_host_name || host.starts_with('-') || !std::ranges::all_of(host, fits))
        return false;
    if (host.find_first_not_of("0123456789.") == std::string_view::npos) return is_dotted_quad(host);
    const auto colons = std::ranges::count(host, ':');
    return colons == 0 || colons == 6 || colons == 7 || host.find("::") != std::string_view::npos;
}

/// Undoes what chat and mail programs do to a link: escapes, typeset dashes and spaces, and hidden marks.
std::string as_first_written(std::string_view pasted) {
    constexpr auto changes =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"%23join", "#join"},
                                                                      {"join%3d", "join="},
                                                                      {"%3a%2f%2f", "://"},
                                                                      {"%2f", "/"},
                                                                      {"%3a", ":"},
                                                                      {"\u2010", "-"},
                                                                      {"\u2011", "-"},
                                                                      {"\u2013", "-"},
                                                                      {"\u00A0", " "}});
    std::string text = one_line(pasted);
    for (const auto& [changed, written] : changes) {
        const std::string lower = ascii_lower_case(text);
        std::string mended;
        std::size_t done = 0;
        for (std::size_t at = lower.find(changed); at != std::string::npos; at = lower.find(changed, done)) {
            mended.append(text, done, at - done).append(written);
            done = at + changed.size();
        }
        text = mended.append(text, done);
    }
    return text;
}

/// Whom to call for the page at this address, which may lack its scheme or have punctuation before it.
Invitation server_of_page(std::string_view page) {
    const std::string lower = ascii_lower_case(page);
    std::string_view rest = lower;
    bool is_https = false;
    if (const std::size_t end = rest.rfind(after_scheme); end != std::string_view::npos) {
        is_https = rest.substr(0, end).ends_with("https");
        rest.remove_prefix(end + after_scheme.size());
    }
    while (!rest.empty() && !is_ascii_letter_or_digit(rest.front()) && rest.front() != '[')
        rest.remove_prefix(1);
    const std::string_view address = rest.substr(0, rest.find_first_of("/?#"));
    const HostAndPort parts = split_address(address, 0);
    if (is_https || parts.port == 0) return {.address = parts.host, .uses_relay = true};
    return {.address = std::string(address)};
}

std::string checked_code(std::string_view typed) {
    if (const std::optional<std::string> code = clean_code(typed)) return *code;
    throw BadInput(tr("a code is eight letters and digits, not {text}", {{"text", in_quotes(typed)}}));
}

/// The code that starts this text. Its halves may have been parted, as by the end of a line.
std::string code_in_link(std::string_view text) {
    const auto take_letters = [&text] {
        text.remove_prefix(std::min(text.find_first_not_of("- "), text.size()));
        std::string letters(text.begin(), std::ranges::find_if_not(text, is_ascii_letter_or_digit));
        text.remove_prefix(letters.size());
        return letters;
    };
    std::string letters = take_letters();
    if (letters.size() == letters_in_a_code / 2) letters += take_letters();
    if (letters.size() < letters_in_a_code) throw BadInput(tr(link_cut_short));
    return checked_code(letters);
}

/// The link in a message, if there is one with the place for a code.
std::optional<Invitation> link_in(std::string_view message) {
    const std::size_t mark = ascii_lower_case(message).find(before_code);
    if (mark == std::string::npos) return std::nullopt;
    std::string_view page = message.substr(0, mark);
    page = page.substr(0, page.find_last_not_of(' ') + 1);
    page.remove_prefix(page.rfind(' ') + 1);
    Invitation invitation = page.empty() ? Invitation{} : server_of_page(page);
    invitation.code = code_in_link(message.substr(mark + before_code.size()));
    return invitation;
}

bool is_web_address(std::string_view word) {
    return word.find(after_scheme) != std::string_view::npos || word.find("/#") != std::string_view::npos;
}

/// A page's address with no code beside it is a link that has lost its end.
void check_not_cut_short(const std::vector<std::string>& words) {
    const auto page = std::ranges::find_if(words, is_web_address);
    if (page != words.end() && std::ranges::none_of(words, looks_like_a_code) &&
        std::ranges::count(words, "--code") == 0)
        throw BadInput(tr(link_cut_short));
}

}  // namespace

std::optional<std::string> clean_code(std::string_view typed) {
    std::string code = upper_case(typed);
    std::erase_if(code, [](char c) { return c == '-' || c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    if (code.size() != letters_in_a_code || !std::ranges::all_of(code, is_ascii_letter_or_digit))
        return std::nullopt;
    return code;
}

std::string draw_code(std::uint64_t random_bits) {
    std::string code;
    for (; code.size() < letters_in_a_code; random_bits /= drawn_letters.size())
        code += drawn_letters[random_bits % drawn_letters.size()];
    return code;
}

std::string shown_code(std::string_view code) {
    std::string shown(code);
    if (shown.size() == letters_in_a_code) shown.insert(letters_in_a_code / 2, 1, '-');
    return shown;
}

std::string invitation_text(const Invitation& invitation) {
    std::string text = "pong join";
    if (invitation.uses_relay) text += " --relay";
    if (invitation.address.starts_with('[')) {
        text += " \"" + invitation.address + '"';  // a shell would take the brackets for a pattern
    } else if (!invitation.address.empty()) {
        text += ' ' + invitation.address;
    }
    if (!invitation.code.empty()) text += " --code " + shown_code(invitation.code);
    return text;
}

Invitation read_invitation(std::string_view typed) {
    const std::string message = as_first_written(typed);
    if (const std::optional<Invitation> link = link_in(message)) return *link;
    const std::vector<std::string> words = invitation_words(message);
    check_not_cut_short(words);
    const bool names_code = std::ranges::count(words, "--code") > 0;
    Invitation invitation;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool is_flagged = words[i] == "--code" || words[i] == "--relay";
        if (is_flagged && i + 1 == words.size())
            throw BadInput(tr("{option} needs a value after it", {{"option", words[i]}}));
        const std::string flag = is_flagged ? words[i++] : "";
        const std::string& word = words[i];
        const bool may_be_code = flag.empty() && !names_code && invitation.code.empty();
        if (flag == "--code" || (may_be_code && (!invitation.address.empty() || looks_like_a_code(word)))) {
            invitation.code = checked_code(word);
        } else if (invitation.address.empty()) {
            const Invitation server = is_web_address(word) ? server_of_page(word) : Invitation{word};
            split_address(server.address, 1);  // only to check it
            invitation.address = server.address;
            invitation.uses_relay = server.uses_relay || flag == "--relay";
        } else {
            throw BadInput(tr("{text} is no part of an invitation", {{"text", in_quotes(word)}}));
        }
    }
    if (words.empty()) throw BadInput(tr("give an address, a code or an invitation"));
    return invitation;
}

std::string read_relay_address(std::string_view typed) {
    const std::vector<std::string> words = invitation_words(as_first_written(typed));
    if (const auto page = std::ranges::find_if(words, is_web_address); page != words.end())
        return server_of_page(*page).address;
    std::string address = words.size() == 1 ? words.front() : std::string(typed);
    if (address.ends_with('/')) address.pop_back();
    split_address(address, 1);  // only to check it
    return address;
}

HostAndPort split_address(std::string_view address, std::uint16_t usual_port) {
    std::string_view host = address;
    std::optional<std::string_view> port;
    if (const std::size_t close = address.find("]:");
        address.starts_with('[') && close != std::string::npos) {
        host = address.substr(1, close - 1);
        port = address.substr(close + 2);
    } else if (address.starts_with('[') && address.ends_with(']')) {
        host = address.substr(1, address.size() - 2);
    } else if (std::ranges::count(address, ':') == 1) {
        host = address.substr(0, address.find(':'));
        port = address.substr(host.size() + 1);
    }
    if (!could_be_a_host(host) || address.find('/') != std::string_view::npos) {
        throw BadInput(tr("{text} is not an address such as 192.0.2.14, name:47072 or [2001:db8::1]:47072",
                          {{"text", in_quotes(address)}}));
    }
    return {std::string(host), port ? port_from(*port) : usual_port};
}

}  // namespace pong
