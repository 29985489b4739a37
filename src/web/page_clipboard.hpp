#pragma once

#include <optional>
#include <string>

#include "storage/languages/tr.hpp"
#include "ui/input/clipboard.hpp"
#include "web/page.hpp"

namespace pong {

/// A page cannot read the system's clipboard when it likes. It is handed the text, as the player pastes.
class PageClipboard : public Clipboard {
public:
    std::optional<std::string> being_pasted;

    /// At any other time this asks for a paste, which then comes as if by its key.
    std::string read() const override {
        if (!being_pasted) page_ask_for_paste(tr("Paste it here:").c_str());
        return being_pasted.value_or("");
    }

    void write(const std::string& text) override {
        page_copy(text.c_str(), tr("The browser would not copy this. Copy it from here:").c_str());
    }
};

}  // namespace pong
