#include "ui/kit/words.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <locale>
#include <sstream>
#include <utility>

#include "storage/text.hpp"

namespace pong {
namespace {

Translator language;

std::string filled(std::string_view sentence, std::initializer_list<Blank> blanks, long long count) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Blank& blank : blanks) values.push_back(fmt::arg(blank.name, blank.value));
    values.push_back(fmt::arg("count", count));
    return fmt::vformat(language ? language(sentence) : std::string(sentence), values);
}

}  // namespace

std::string tr(std::string_view sentence, std::initializer_list<Blank> blanks) {
    return filled(sentence, blanks, 0);
}

std::string tr_count(std::string_view one, std::string_view many, long long count,
                     std::initializer_list<Blank> blanks) {
    return filled(count == 1 ? one : many, blanks, count);
}

void set_translator(Translator translator) {
    language = std::move(translator);
}

std::string listed(const std::vector<std::string>& phrases) {
    std::string line;
    for (const std::string& phrase : phrases) {
        if (!phrase.empty()) line += line.empty() ? phrase : " · " + phrase;
    }
    return line;
}

std::optional<double> typed_number(std::string_view text) {
    std::string plain;
    for (const std::string_view each : characters(text))
        plain += each == "," ? "." : each == "−" ? "-" : each;
    std::istringstream stream(plain);
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() ? std::optional(number + 0.0) : std::nullopt;  // -0 becomes 0
}

}  // namespace pong
