#include "net/privacy/cpace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>
#include <string>

#include "net/privacy/sealed_channel.hpp"
#include "testing.hpp"

namespace pong {
namespace {

std::array<std::uint8_t, 32> from_hex(const std::string& digits) {
    std::array<std::uint8_t, 32> bytes{};
    for (std::size_t i = 0; 2 * i < digits.size(); ++i)
        bytes.at(i) = static_cast<std::uint8_t>(std::stoi(digits.substr(2 * i, 2), nullptr, 16));
    return bytes;
}

std::string hex_of(ByteView bytes) {
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

/// These and the figures below are from appendix B.3 of draft-irtf-cfrg-cpace-21.
CpaceInputs drafts_inputs() {
    const auto session = from_hex("7e4b4791d6a8ef019b936c79fb7f2c57");
    return {"Password", "\vA_initiator\vB_responder", {session.begin(), session.begin() + 16}, "ADa", "ADb"};
}

Cpace drafts_guest(const CpaceInputs& inputs = drafts_inputs()) {
    return {Role::guest, inputs,
            from_hex("da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08")};
}

Cpace drafts_host() {
    return {Role::host, drafts_inputs(),
            from_hex("d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d")};
}

TEST_CASE("CPace gives the draft's generator, shares and key", "[privacy]") {
    CHECK(hex_of(Cpace(Role::guest, drafts_inputs(), {1}).share()) ==
          "222b6b195fe84b1652badb6f6a3ae3d24341e7306967f0b8115b40d5698c7e56");
    Cpace guest = drafts_guest();
    Cpace host = drafts_host();
    CHECK(hex_of(guest.share()) == "d6bac480f2c386c394efc7c47adb9925dcd2630b64f240c50f8d0eec482b9157");
    CHECK(hex_of(host.share()) == "3ea7e0b19560d7c0b0f5734f63b955286dfa8232b5ebe63324e2d9e7433f7258");
    const std::string key =
        "b69effbf61b51d56401c0f65601abe428de8206feaaf0e32198896dcae7b35cd"
        "2b38950a39dfd5d4a79164614c2984f7daa460b588c1e80c3fa2068af7900447";
    CHECK(hex_of(guest.finish(host.share()).value()) == key);
    CHECK(hex_of(host.finish(guest.share()).value()) == key);
}

TEST_CASE("CPace refuses the draft's invalid points, and uses a scalar only once", "[privacy]") {
    const Share valid = from_hex("2c3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c");
    CHECK(
        !drafts_host().finish(from_hex("2b3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c")));
    CHECK(!drafts_host().finish(Share{}));
    Cpace host = drafts_host();
    CHECK(host.finish(valid));
    CHECK(!host.finish(valid));
}

TEST_CASE("The two sides' keys differ if any input to CPace does", "[privacy]") {
    CpaceInputs inputs = drafts_inputs();
    inputs.*GENERATE(&CpaceInputs::password, &CpaceInputs::channel, &CpaceInputs::session,
                     &CpaceInputs::guest_data, &CpaceInputs::host_data) += 'x';
    Cpace guest = drafts_guest(inputs);
    Cpace host = drafts_host();
    CHECK(guest.finish(host.share()).value() != host.finish(guest.share()).value());
}

TEST_CASE("The short hash gives the value in SipHash's paper", "[privacy]") {
    ShortHashKey key{};
    std::iota(key.begin(), key.end(), 0);
    CHECK(short_hash(key, ByteView(key).first(15)) == 0xA129CA6149BE45E5U);
}

TEST_CASE("A sealed packet opens at the other end alone, and not with any bit flipped", "[privacy]") {
    SealedChannel host({1}, Role::host);
    SealedChannel guest({1}, Role::guest);
    const Bytes plain{1, 2, 3};
    const Bytes sealed = host.seal(plain);
    CHECK(host.seal(plain) != sealed);
    CHECK(!host.open(sealed));
    CHECK(!SealedChannel({2}, Role::guest).open(sealed));
    for (std::size_t bit = 0; bit < 8 * sealed.size(); ++bit) {
        Bytes damaged = sealed;
        damaged[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
        CHECK(!guest.open(damaged));
        CHECK(!guest.open(ByteView(sealed).first(bit / 8)));
    }
    // None of those has moved the window, though some claimed a far later counter.
    const SealedChannel::Opened opened = guest.open(sealed).value();
    CHECK(opened.bytes == plain);
    CHECK(opened.freshness == Freshness::newest);
}

TEST_CASE("A sealed packet is known for late or repeated among the last 64, and dropped after", "[privacy]") {
    SealedChannel host({1}, Role::host);
    SealedChannel guest({1}, Role::guest);
    std::vector<Bytes> sent(200);
    for (Bytes& packet : sent) packet = host.seal(Bytes{0});
    const auto freshness = [&](std::size_t index) { return guest.open(sent[index]).value().freshness; };
    CHECK(freshness(10) == Freshness::newest);
    CHECK(freshness(10) == Freshness::repeat);
    CHECK(freshness(73) == Freshness::newest);
    CHECK(freshness(10) == Freshness::repeat);
    CHECK(freshness(11) == Freshness::late);
    CHECK(freshness(11) == Freshness::repeat);
    CHECK(!guest.open(sent[9]));
    CHECK(freshness(137) == Freshness::newest);
    CHECK(freshness(75) == Freshness::late);
}

}  // namespace
}  // namespace pong
