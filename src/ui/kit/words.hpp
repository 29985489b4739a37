#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Every sentence on the screen is one whole string with named blanks, and passes through `tr`.
namespace pong {

/// What goes in a sentence where it says `{name}`.
struct Blank {
    Blank(const char* blank, std::string_view words) : name(blank), value(words) {}
    Blank(const char* blank, long long count) : name(blank), value(std::to_string(count)) {}

    const char* name;
    std::string value;
};

/// The sentence in the player's language, with its blanks filled.
std::string tr(std::string_view sentence, std::initializer_list<Blank> blanks = {});

/// The same for a sentence whose form depends on a number, which fills `{count}`.
std::string tr_count(std::string_view one, std::string_view many, long long count,
                     std::initializer_list<Blank> blanks = {});

/// Marks a sentence that is kept in a table, and passed to `tr` when it is shown.
constexpr std::string_view to_tr(std::string_view sentence) {
    return sentence;
}

/// Gives a sentence in another language, with the same blanks. An empty one leaves it in English.
using Translator = std::function<std::string(std::string_view sentence)>;
void set_translator(Translator translator);

/// Whole phrases in a row, with dots between. Empty ones are left out.
std::string listed(const std::vector<std::string>& phrases);

/// A number as a person types it, with a decimal point or a comma. Nothing unless all of it is one number.
std::optional<double> typed_number(std::string_view text);

}  // namespace pong
