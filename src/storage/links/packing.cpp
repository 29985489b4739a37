#include "storage/links/packing.hpp"

#include <fmt/format.h>
#include <libdeflate.h>
#include <sodium.h>

#include <algorithm>
#include <memory>
#include <new>
#include <vector>

#include "storage/files.hpp"
#include "storage/languages/tr.hpp"

namespace pong {
namespace {

constexpr int base64url = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

template <class Coder>
std::unique_ptr<Coder, void (*)(Coder*)> owned_coder(Coder* coder, void (*release)(Coder*)) {
    if (coder == nullptr) throw std::bad_alloc();
    return {coder, release};
}

}  // namespace

std::string packed(std::string_view text) {
    constexpr int effort = 9;  // of 12; more would take too long for a frame on a large court
    const auto coder = owned_coder(libdeflate_alloc_compressor(effort), libdeflate_free_compressor);
    std::vector<unsigned char> bytes(libdeflate_deflate_compress_bound(coder.get(), text.size()));
    bytes.resize(
        libdeflate_deflate_compress(coder.get(), text.data(), text.size(), bytes.data(), bytes.size()));

    std::string data(sodium_base64_encoded_len(bytes.size(), base64url), '\0');
    sodium_bin2base64(data.data(), data.size(), bytes.data(), bytes.size(), base64url);
    data.pop_back();  // the C string's end
    return data;
}

std::string unpacked(std::string_view data, std::size_t most_megabytes) {
    std::vector<unsigned char> bytes(data.size());
    std::size_t count = 0;
    if (data.empty() || sodium_base642bin(bytes.data(), bytes.size(), data.data(), data.size(), nullptr,
                                          &count, nullptr, base64url) != 0)
        refuse_as_cut_short();

    // Deflate does not say how long its text is, so the room grows until that fits.
    const auto coder = owned_coder(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const std::size_t most_bytes = most_megabytes << 20U;
    for (std::string text; text.size() < most_bytes;) {
        text.resize(std::min(std::max(8 * text.size(), std::size_t{1} << 15U), most_bytes));
        std::size_t size = 0;
        const libdeflate_result result =
            libdeflate_deflate_decompress(coder.get(), bytes.data(), count, text.data(), text.size(), &size);
        if (result == LIBDEFLATE_SUCCESS) return text.substr(0, size);
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE) refuse_as_cut_short();
    }
    throw BadInput(tr("What this link holds is over the limit of {size} MB.",
                      {{"size", static_cast<long long>(most_megabytes)}}));
}

void refuse_as_cut_short() {
    throw BadInput(
        tr("This link is cut short or damaged. Chat programs cut long messages, so ask for the whole link, "
           "or for the file."));
}

}  // namespace pong
