#pragma once

#include <string>
#include <string_view>

#include "app/online/page/page_files.hpp"

// What the web server says to a request. There are no sockets here.
namespace pong {

/// A header that was not sent is empty.
struct WebRequest {
    std::string_view method;
    std::string_view target;
    std::string_view host;
    std::string_view origin;
    std::string_view known_tags;  ///< If-None-Match
    bool accepts_gzip = false;
    bool has_body = false;
    bool asks_for_websocket = false;
};

enum class WebRefusal {
    malformed,
    foreign_origin,
    not_found,
    wrong_method,
    too_slow,
    body,
    huge_header,
    busy
};

struct WebAnswer {
    std::string head;
    std::string_view body;  ///< within the `PageFiles`
    bool opens_websocket = false;
};

WebAnswer answer_request(const WebRequest& request, const PageFiles& files);

/// A whole response.
std::string refusal_text(WebRefusal refusal);

}  // namespace pong
