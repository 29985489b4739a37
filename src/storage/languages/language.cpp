#include "storage/languages/language.hpp"

#include <algorithm>

#include "storage/assets.hpp"
#include "storage/languages/tr.hpp"
#include "storage/text.hpp"

namespace pong {
namespace {

constinit Language language_in_use;

/// "pt_br", from "pt-BR" or "pt_BR.UTF-8".
std::string plain_code(std::string_view code) {
    std::string plain = ascii_lower_case(code.substr(0, code.find_first_of(".@")));
    std::ranges::replace(plain, '-', '_');
    return plain;
}

std::string without_country(std::string_view code) {
    const std::string plain = plain_code(code);
    return plain.substr(0, plain.find('_'));
}

}  // namespace

std::string_view Language::name() const {
    constexpr std::string_view context = "language";
    // Translators: the name of your own language, in that language.
    return catalogue.find_in(context, to_tr_in("language", "English"))
        .value_or(code == "en" ? "English" : code);
}

std::string_view Language::credit() const {
    // Translators: say here who translated your language, and whether a speaker has reviewed it.
    return catalogue.find(to_tr("Model-translated, and not yet reviewed by a speaker.")).value_or("");
}

std::vector<Language> all_languages() {
    constexpr std::string_view folder = "languages/";
    std::vector<Language> languages(1);
    for (const Asset& each : all_assets()) {
        if (each.name.starts_with(folder))
            languages.push_back({each.name.substr(folder.size()), {each.bytes}});
    }
    return languages;
}

Language best_language(std::span<const std::string> wishes) {
    const std::vector<Language> languages = all_languages();
    for (const std::string& wish : wishes) {
        for (const auto form : {plain_code, without_country}) {
            for (const Language& language : languages) {
                if (form(language.code) == form(wish)) return language;
            }
        }
    }
    return {};
}

const Language& spoken_language() {
    return language_in_use;
}

void speak(const Language& language) {
    language_in_use = language;
}

}  // namespace pong
