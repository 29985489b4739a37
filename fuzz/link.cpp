// A link is a stranger's text. The input is tried as a link, and as what a link holds, since few
// changes to packed data leave it whole.

#include "storage/links/link.hpp"

#include <cstdlib>

#include "fuzz.hpp"

namespace {

pong::Link open_link(std::string_view text) {
    pong::Link link = pong::read_link(text);
    const pong::Link again = pong::read_link(pong::link_text(link, "https://example.org/"));
    if (again.text != link.text || again.challenge.has_value() != link.challenge.has_value()) std::abort();
    if (link.kind == pong::LinkKind::court) {
        pong::link_to(pong::court_in(link));
    } else {
        pong::replay_link_text(pong::replay_in(link), "");
    }
    return link;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pong;
    accepted(data, size, open_link);
    accepted(data, size, [](std::string_view text) {
        return open_link(link_text({LinkKind::court, std::string(text)}, ""));
    });
    return 0;
}
