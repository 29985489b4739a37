#include "storage/links/packing.hpp"

#include <fmt/format.h>
#include <libdeflate.h>
#include <sodium.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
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

/// Raw deflate has no checksum, but the header of a stored block has five bits that an unpacker skips (RFC
/// 1951, 3.2.4). So our first bytes go in a stored block each, and those bits carry 20 of the text's CRC-32.
constexpr std::size_t checked_blocks = 4;
constexpr std::array<unsigned char, 4> length_of_one{0x01, 0x00, 0xFE, 0xFF};  // and its complement

std::vector<unsigned char> opening_blocks(std::string_view text) {
    std::uint32_t sum = libdeflate_crc32(0, text.data(), text.size());
    std::vector<unsigned char> bytes;
    for (const char first : text.substr(0, checked_blocks)) {
        bytes.push_back(static_cast<unsigned char>(sum << 3U));
        bytes.insert(bytes.end(), length_of_one.begin(), length_of_one.end());
        bytes.push_back(static_cast<unsigned char>(first));
        sum >>= 5U;
    }
    return bytes;
}

/// Another program's link opens in some other way, and is taken unchecked.
bool fails_checksum(std::span<const unsigned char> bytes, std::string_view text) {
    const auto start = [](std::span<const unsigned char> all, std::size_t count) {
        return all.first(std::min(count, all.size()));
    };
    const std::vector<unsigned char> expected = opening_blocks(text);
    const bool is_ours = std::ranges::equal(start(bytes.subspan(1), length_of_one.size()), length_of_one);
    return is_ours && !std::ranges::equal(start(bytes, expected.size()), expected);
}

std::string inflated(std::span<const unsigned char> bytes, std::size_t most_megabytes) {
    // Deflate does not say how long its text is, so the room grows until that fits.
    const auto coder = owned_coder(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const std::size_t most_bytes = most_megabytes << 20U;
    for (std::string text; text.size() < most_bytes;) {
        text.resize(std::min(std::max(8 * text.size(), std::size_t{1} << 15U), most_bytes));
        std::size_t size = 0;
        const libdeflate_result result = libdeflate_deflate_decompress(
            coder.get(), bytes.data(), bytes.size(), text.data(), text.size(), &size);
        if (result == LIBDEFLATE_SUCCESS) return text.substr(0, size);
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE) refuse_as_cut_short();
    }
    throw BadInput(tr("What this link holds is over the limit of {size} MB.",
                      {{"size", static_cast<long long>(most_megabytes)}}));
}

}  // namespace

std::string packed(std::string_view text) {
    constexpr int effort = 9;  // of 12; more would take too long for a frame on a large court
    const auto coder = owned_coder(libdeflate_alloc_compressor(effort), libdeflate_free_compressor);
    std::vector<unsigned char> bytes = opening_blocks(text);
    text.remove_prefix(std::min(checked_blocks, text.size()));
    std::vector<unsigned char> rest(libdeflate_deflate_compress_bound(coder.get(), text.size()));
    rest.resize(libdeflate_deflate_compress(coder.get(), text.data(), text.size(), rest.data(), rest.size()));
    bytes.insert(bytes.end(), rest.begin(), rest.end());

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
    bytes.resize(count);
    std::string text = inflated(bytes, most_megabytes);
    if (fails_checksum(bytes, text)) refuse_as_cut_short();
    return text;
}

void refuse_as_cut_short() {
    throw BadInput(
        tr("This link is cut short or damaged. Chat programs cut long messages, so ask for the whole link, "
           "or for the file."));
}

}  // namespace pong
