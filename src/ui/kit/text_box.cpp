#include "ui/kit/text_box.hpp"

#include <string>
#include <vector>

#include "ui/kit/layout.hpp"
#include "ui/kit/theme.hpp"

namespace pong {
namespace {

constexpr double leeway = 0.01;                // for rounding, in a box that was made to fit
constexpr std::size_t most_text_bytes = 4000;  // a user's text may be of any length

struct Wrapped {
    std::vector<std::string_view> lines;
    bool splits_a_word = false;
};

/// The longest start of the words that fits, and at least one character.
std::string_view start_within(const Canvas& canvas, std::string_view words, double width,
                              const TextStyle& style) {
    std::size_t bytes = 0;
    while (bytes < words.size()) {
        const std::string_view character = first_character(words.substr(bytes));
        width -= canvas.font->advance(character, style.face) * style.size;
        if (width < -leeway && bytes > 0) break;
        bytes += character.size();
    }
    return words.substr(0, bytes);
}

Wrapped wrapped(const Canvas& canvas, std::string_view words, double width, const TextStyle& style) {
    Wrapped result;
    for (words = words.substr(0, most_text_bytes); !words.empty();) {
        std::string_view line = start_within(canvas, words, width, style);
        if (line.size() < words.size()) {
            const std::size_t space = words.rfind(' ', line.size());
            const bool has_space = space != std::string_view::npos && space > 0;
            result.splits_a_word |= !has_space;
            if (has_space) line = words.substr(0, space);
        }
        result.lines.push_back(line);
        words.remove_prefix(std::min(words.find_first_not_of(' ', line.size()), words.size()));
    }
    return result;
}

}  // namespace

double text_height(const Canvas& canvas, std::string_view words, double width, const TextStyle& style) {
    return static_cast<double>(wrapped(canvas, one_line(words), width, style).lines.size()) * style.size *
           line_spacing;
}

void draw_text(Canvas& canvas, std::string_view words, const Box& box, TextStyle style) {
    const std::string plain = one_line(words);
    const auto most_lines = [&] {
        return static_cast<std::size_t>(std::max((box.size().y + leeway) / (style.size * line_spacing), 1.0));
    };
    Wrapped text = wrapped(canvas, plain, box.size().x, style);
    while ((text.lines.size() > most_lines() || text.splits_a_word) && style.size > least_text_size) {
        style.size = std::max(style.size - 1, least_text_size);
        text = wrapped(canvas, plain, box.size().x, style);
    }

    const std::size_t count = std::min(text.lines.size(), most_lines());
    const double pitch = style.size * line_spacing;
    Vec2 at{style.align == Align::left    ? box.low.x
            : style.align == Align::right ? box.high.x
                                          : box.centre().x,
            box.centre().y - pitch * (static_cast<double>(count) - 1) / 2};
    for (std::size_t line = 0; line < count; ++line, at.y += pitch) {
        if (line + 1 < count || count == text.lines.size()) {
            canvas.text(text.lines[line], at, style);
        } else {
            const std::string_view rest(text.lines[line].data(),
                                        text.lines.back().data() + text.lines.back().size());
            canvas.text(std::string(start_within(canvas, rest, box.size().x - style.size, style)) + "…", at,
                        style);
            std::get<Text>(canvas.shapes.back()).is_cut = true;
        }
    }
}

Box draw_label(Canvas& canvas, std::string_view words, Vec2 centre, const Box& limit, TextStyle style) {
    const Vec2 size{std::min(canvas.width_of(words, style), limit.size().x), style.size * line_spacing};
    const Box box = kept_inside(box_around(centre, size), limit);
    style.align = Align::centre;
    draw_text(canvas, words, box, style);
    return box;
}

void draw_block_text(Canvas& canvas, std::string_view text, Vec2 top, double cell, Colour colour,
                     Align align) {
    // In octal each digit is a row, from the top, and its three bits are the cells.
    constexpr std::string_view letters = "0123456789PONG";
    constexpr std::array glyphs{075557U, 026227U, 071747U, 071717U, 055711U, 074717U, 074757U,
                                071111U, 075757U, 075717U, 075744U, 075557U, 075555U, 074557U};
    const double width = (4 * static_cast<double>(text.size()) - 1) * cell;
    if (align != Align::left) top.x -= align == Align::centre ? width / 2 : width;
    for (const char letter : text) {
        unsigned bit = 15;
        for (int row = 0; row < 5; ++row) {
            for (int column = 0; column < 3; ++column) {
                if ((glyphs.at(letters.find(letter)) >> --bit & 1U) == 0) continue;
                canvas.rect({top + Vec2{column * cell, row * cell},
                             top + Vec2{(column + 1) * cell, (row + 1) * cell}},
                            colour);
            }
        }
        top.x += 4 * cell;
    }
}

}  // namespace pong
