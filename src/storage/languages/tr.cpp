#include "storage/languages/tr.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <cstdlib>
#include <span>

#include "storage/languages/language.hpp"

namespace pong {
namespace {

std::string with_blanks(std::string_view sentence, std::span<const Blank> blanks) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Blank& blank : blanks) values.push_back(fmt::arg(blank.name, blank.value));
    return fmt::vformat(sentence, values);
}

std::string_view translation_of(std::string_view sentence) {
    return spoken_language().catalogue.find(sentence).value_or(sentence);
}

}  // namespace

Blank::Blank(const char* blank, const Message& message)
    : name(blank), value(message.translated()), english(message.english) {}

std::string tr(std::string_view sentence, std::initializer_list<Blank> blanks) {
    return with_blanks(translation_of(sentence), blanks);
}

std::string tr_count(std::string_view one, std::string_view many, long long count,
                     std::initializer_list<Blank> blanks) {
    std::vector<Blank> all = blanks;
    all.emplace_back("count", count);
    const auto size = static_cast<std::uint64_t>(std::abs(count));
    return with_blanks(spoken_language().catalogue.find_counted(one, size).value_or(count == 1 ? one : many),
                       all);
}

std::string tr_in(std::string_view context, std::string_view words) {
    return std::string(spoken_language().catalogue.find_in(context, words).value_or(words));
}

std::string tr_number(std::string_view number) {
    std::string written(number);
    const std::size_t point = written.find('.');
    // Translators: what stands between 3 and 14 in pi.
    if (point != std::string::npos) written.replace(point, 1, tr_in("decimal mark", "."));
    return written;
}

std::string Message::translated() const {
    return sentence.empty() ? english : with_blanks(translation_of(sentence), blanks);
}

Message tr_later(std::string_view sentence, std::initializer_list<Blank> blanks) {
    std::vector<Blank> in_english = blanks;
    for (Blank& blank : in_english) {
        if (!blank.english.empty()) blank.value = blank.english;
    }
    return {with_blanks(sentence, in_english), sentence, blanks};
}

}  // namespace pong
