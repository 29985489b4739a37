#include "storage/languages/catalogue.hpp"

#include <string>

#include "storage/languages/plural_rule.hpp"

namespace pong {
namespace {

// Where a .mo file's header keeps these.
constexpr std::size_t mo_entry_count = 8;
constexpr std::size_t mo_originals = 12;
constexpr std::size_t mo_translations = 16;

std::size_t mo_number(std::string_view file, std::size_t at) {
    std::size_t number = 0;
    for (std::size_t byte = 0; byte < 4; ++byte)
        number |= std::size_t{static_cast<unsigned char>(file.at(at + byte))} << (8 * byte);
    return number;
}

/// A table has a length and a place for each entry. An entry's forms have a zero byte between them.
std::string_view mo_entry(std::string_view file, std::size_t table, std::size_t index) {
    const std::size_t row = mo_number(file, table) + 8 * index;
    return file.substr(mo_number(file, row + 4), mo_number(file, row));
}

std::string_view first_form(std::string_view forms) {
    return forms.substr(0, forms.find('\0'));
}

std::optional<std::string_view> forms_of(std::string_view file, std::string_view key) {
    std::size_t low = 0;
    std::size_t high = file.empty() ? 0 : mo_number(file, mo_entry_count);
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        const std::string_view original = first_form(mo_entry(file, mo_originals, middle));
        if (original == key) return mo_entry(file, mo_translations, middle);
        if (original < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string_view> Catalogue::find(std::string_view english) const {
    return english.empty() ? std::nullopt : forms_of(bytes, english);  // the header is filed under ""
}

std::optional<std::string_view> Catalogue::find_in(std::string_view context, std::string_view english) const {
    return find(std::string(context).append("\x04").append(english));
}

std::optional<std::string_view> Catalogue::find_counted(std::string_view singular,
                                                        std::uint64_t count) const {
    std::optional<std::string_view> forms = find(singular);
    if (!forms) return std::nullopt;
    constexpr std::string_view before_rule = "plural=";
    const std::string_view header = forms_of(bytes, "").value_or("");
    const std::string_view rule = header.substr(header.find(before_rule) + before_rule.size());
    for (std::size_t skipped = plural_form(rule, count); skipped > 0; --skipped)
        forms->remove_prefix(forms->find('\0') + 1);
    return first_form(*forms);
}

}  // namespace pong
