#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "storage/languages/catalogue.hpp"

namespace pong {

struct Language {
    std::string_view code = "en";  ///< such as "de" or "pt_BR"
    Catalogue catalogue;

    /// What it calls itself.
    std::string_view name() const;

    /// Who translated it and who has checked that, in the language itself. Empty for English.
    std::string_view credit() const;
};

/// English, and then each of assets/languages.
std::vector<Language> all_languages();

/// The first of these that the game speaks, or English. They are codes as systems and browsers give them,
/// such as "de_AT.UTF-8" or "pt-PT", and another country's form of a language will do.
Language best_language(std::span<const std::string> wishes);

/// The language of `tr`. It is English until a window asks for another, so a command without one never
/// changes.
const Language& spoken_language();
void speak(const Language& language);

/// Speaks a language for as long as it lives.
class Speaking {
public:
    explicit Speaking(const Language& language) { speak(language); }
    ~Speaking() { speak(before_); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;

private:
    Language before_ = spoken_language();
};

}  // namespace pong
