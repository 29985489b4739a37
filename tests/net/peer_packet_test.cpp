#include <vector>

#include "net/wire/bytes.hpp"
#include "net/wire/input_runs.hpp"
#include "net/wire/message.hpp"
#include "testing.hpp"

namespace pong {
namespace {

wire::Report report_with(std::vector<Input> inputs) {
    return {.game = 2, .progress = {.first_input = 70'000, .inputs = std::move(inputs)}};
}

bool is_readable(wire::Message message) {
    return wire::read_message(wire::write_message(std::move(message))).has_value();
}

TEST_CASE("Numbers go lowest byte first, and a read past the end fails for good", "[peer]") {
    ByteWriter writer;
    writer.number(std::uint16_t{0x0102});
    writer.text("ab");
    const Bytes bytes = writer.take();
    CHECK(bytes == Bytes{2, 1, 2, 'a', 'b'});

    ByteReader reader(bytes);
    CHECK(reader.number<std::uint16_t>() == 0x0102);
    CHECK(reader.number<std::uint32_t>() == 0);
    CHECK(reader.text().empty());
    CHECK(!reader.is_ok());
}

template <class Read, class Write>
void check_reads_back_only_whole(Bytes bytes, Read read, Write write) {
    CHECK(write(read(bytes).value()) == bytes);
    for (std::size_t size = 0; size < bytes.size(); ++size) REQUIRE(!read(std::span(bytes).first(size)));
    bytes.push_back(0);
    CHECK(!read(bytes));
}

TEST_CASE("Each packet reads back whole, and is dropped if it is cut or has a byte too many", "[peer]") {
    const std::vector<wire::Handshake> handshakes{
        {1, wire::Hello{.cookie = 5, .share = {1}, .proof = {1, 2}}},
        {2, wire::Challenge{5}},
        {3, wire::Answer{{9}}},
        {4, wire::Refusal{wire::Objection::declined, {1, "1.1"}}}};
    for (const wire::Handshake& handshake : handshakes)
        check_reads_back_only_whole(write_handshake(handshake), wire::read_handshake, wire::write_handshake);

    const std::vector<wire::Message> messages{
        wire::Introduction{"Bo"},
        wire::Wait{"Ada"},
        wire::Dismissal{wire::Objection::declined},
        wire::Offer{.name = "Ada", .court_bytes = 900, .seed = largest_seed},
        wire::CourtPiece{1, {1, 2, 3}},
        wire::CourtAck{3, 6},
        report_with({{0, 5}, {0, 5}, {-100, 100}})};
    for (const wire::Message& message : messages)
        check_reads_back_only_whole(write_message(message), wire::read_message, wire::write_message);
}

TEST_CASE("Any inputs read back as they were, and a held key takes two bytes a run", "[peer]") {
    Random random{GENERATE(1U, 2U, 3U)};
    std::vector<Input> inputs(wire::most_inputs);
    for (Input& input : inputs) {
        input.x = random.sign() < 0 ? 0 : full_push;
        input.y = static_cast<int>(random.between(-2, 2));
    }
    const auto message = wire::read_message(wire::write_message(report_with(inputs)));
    CHECK(std::get<wire::Report>(message.value()).progress.inputs == inputs);

    ByteWriter none;
    ByteWriter held;
    wire::write_inputs(none, {});
    wire::write_inputs(held, std::vector<Input>(60, {0, 100}));
    CHECK(held.size() == none.size() + 2);
}

TEST_CASE("A packet with a value out of range is dropped", "[peer]") {
    CHECK(!is_readable(report_with({{0, full_push + 1}})));
    CHECK(!is_readable(report_with(std::vector<Input>(wire::most_inputs + 1))));
    CHECK(!is_readable(wire::Introduction{.game_speed = 0}));
    CHECK(!is_readable(wire::Introduction{.kind = PlayerKind::count}));
    CHECK(!is_readable(wire::Offer{.court_bytes = 0}));
    CHECK(!is_readable(wire::Offer{.court_bytes = wire::most_court_bytes + 1}));
    CHECK(!is_readable(wire::Offer{.court_bytes = 1, .seed = -1}));
    CHECK(!is_readable(wire::CourtPiece{0, Bytes(longest_datagram)}));
}

}  // namespace
}  // namespace pong
