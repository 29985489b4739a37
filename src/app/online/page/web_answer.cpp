#include "app/online/page/web_answer.hpp"

#include <fmt/format.h>

#include "storage/text.hpp"

namespace pong {
namespace {

// A connection carries one request, so none is ever left idle.
constexpr std::string_view headers_of_every_answer =
    "Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n";

std::string_view status_of(WebRefusal refusal) {
    switch (refusal) {
        case WebRefusal::malformed: return "400 Bad Request";
        case WebRefusal::foreign_origin: return "403 Forbidden";
        case WebRefusal::not_found: return "404 Not Found";
        case WebRefusal::wrong_method: return "405 Method Not Allowed";
        case WebRefusal::too_slow: return "408 Request Timeout";
        case WebRefusal::body: return "413 Content Too Large";
        case WebRefusal::huge_header: return "431 Request Header Fields Too Large";
        case WebRefusal::busy: break;
    }
    return "503 Service Unavailable";
}

/// Any site may have its visitors' browsers open a WebSocket to us, but it cannot hide its name. A caller
/// that gives no origin is not a browser, and could have given any.
bool comes_from_own_page(const WebRequest& request) {
    const std::string origin = ascii_lower_case(request.origin);
    const std::string host = ascii_lower_case(request.host);
    return origin.empty() || origin == "http://" + host || origin == "https://" + host;
}

WebAnswer answer_with_file(const WebRequest& request, const PageFile& file) {
    const std::string headers =
        fmt::format("{}ETag: {}\r\nVary: Accept-Encoding\r\n", headers_of_every_answer, file.tag);
    if (request.known_tags.find(file.tag) != std::string_view::npos)
        return {fmt::format("HTTP/1.1 304 Not Modified\r\n{}\r\n", headers)};
    const bool is_gzipped = request.accepts_gzip && !file.gzipped.empty();
    const std::string_view body = is_gzipped ? file.gzipped : file.bytes;
    return {fmt::format("HTTP/1.1 200 OK\r\n{}{}Content-Type: {}\r\nContent-Length: {}\r\n\r\n", headers,
                        is_gzipped ? "Content-Encoding: gzip\r\n" : "", file.type, body.size()),
            request.method == "HEAD" ? std::string_view() : body};
}

}  // namespace

WebAnswer answer_request(const WebRequest& request, const PageFiles& files) {
    if (request.method != "GET" && request.method != "HEAD") return {refusal_text(WebRefusal::wrong_method)};
    if (request.has_body) return {refusal_text(WebRefusal::body)};
    const std::string_view path = request.target.substr(0, request.target.find('?'));
    if (path == "/socket") {
        if (!request.asks_for_websocket) return {refusal_text(WebRefusal::malformed)};
        if (!comes_from_own_page(request)) return {refusal_text(WebRefusal::foreign_origin)};
        return {.opens_websocket = true};
    }
    const auto file = files.find(path);
    if (file == files.end()) return {refusal_text(WebRefusal::not_found)};
    return answer_with_file(request, file->second);
}

std::string refusal_text(WebRefusal refusal) {
    return fmt::format("HTTP/1.1 {}\r\n{}{}Content-Length: 0\r\n\r\n", status_of(refusal),
                       headers_of_every_answer,
                       refusal == WebRefusal::wrong_method ? "Allow: GET, HEAD\r\n" : "");
}

}  // namespace pong
