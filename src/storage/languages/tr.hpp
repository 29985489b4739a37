#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// Every sentence on the screen is one whole string with named blanks, and passes through `tr`.
// scripts/languages finds the sentences by the names of these functions.
namespace pong {

struct Message;

/// What goes in a sentence where it says `{name}`.
struct Blank {
    Blank(const char* blank, std::string_view words) : name(blank), value(words) {}
    Blank(const char* blank, long long count) : name(blank), value(std::to_string(count)) {}
    Blank(const char* blank, const Message& message);

    const char* name;
    std::string value;
    std::string english;  ///< of a message
};

/// The sentence in the player's language, with its blanks filled. With no translation it stays in English.
std::string tr(std::string_view sentence, std::initializer_list<Blank> blanks = {});

/// The same for a sentence whose form depends on a number, which fills `{count}`.
std::string tr_count(std::string_view one, std::string_view many, long long count,
                     std::initializer_list<Blank> blanks = {});

/// For words that mean something else in another context. They have no blanks.
std::string tr_in(std::string_view context, std::string_view words);

/// A number that has been written with a point, with the language's decimal mark in its place.
std::string tr_number(std::string_view number);

/// A sentence that the screen shows in the player's language, and that the command line prints in English.
struct Message {
    std::string english;
    std::string_view sentence;  ///< empty if there is only the English
    std::vector<Blank> blanks;

    std::string translated() const;
};

/// `sentence` must be a literal.
Message tr_later(std::string_view sentence, std::initializer_list<Blank> blanks = {});

// These mark words that are kept in a table, and translated when they are shown.

constexpr std::string_view to_tr(std::string_view sentence) {
    return sentence;
}

constexpr std::string_view to_tr_in(std::string_view /*context*/, std::string_view words) {
    return words;
}

struct CountedSentence {
    std::string_view one;
    std::string_view many;
};

constexpr CountedSentence to_tr_count(std::string_view one, std::string_view many) {
    return {one, many};
}

}  // namespace pong
