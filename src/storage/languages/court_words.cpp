#include "storage/languages/court_words.hpp"

#include "storage/languages/language.hpp"
#include "storage/languages/tr.hpp"

namespace pong {
namespace {

/// A catalogue files all the words of a court or a rival under its English name.
std::string if_built_in(const std::string& name, const std::string& proof, const std::string& words) {
    return spoken_language().catalogue.find_in(name, proof) ? tr_in(name, words) : words;
}

}  // namespace

std::string tr_court(const Court& court, const std::string& words) {
    return if_built_in(court.name, court.description, words);
}

std::string tr_rival(const Rival& rival, const std::string& words) {
    return if_built_in(rival.name, rival.entering, words);
}

}  // namespace pong
