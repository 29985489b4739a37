#pragma once

#include <string>

namespace pong {

/// Keeps the text to itself. A window replaces it with one that shares it with the desktop.
class Clipboard {
public:
    virtual ~Clipboard() = default;

    virtual std::string read() const { return text_; }
    virtual void write(const std::string& text) { text_ = text; }

private:
    std::string text_;
};

}  // namespace pong
