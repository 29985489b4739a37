#include "app/online/socket/socket.hpp"

#include <chrono>
#include <future>
#include <thread>

#include "app/online/page/outbox.hpp"
#include "app/online/socket/inbox.hpp"
#include "testing.hpp"

namespace pong {

TEST_CASE("A report that waits for a WebSocket is replaced by the next, but a burst stays whole") {
    Outbox outbox;
    outbox.put({1}, 0);
    outbox.put({2}, 1.0 / 60);
    outbox.put({3}, 1.0 / 60);
    CHECK(outbox.take() == Bytes{2});
    CHECK(outbox.take() == Bytes{3});
    CHECK_FALSE(outbox.take());
}

TEST_CASE("No more than so many datagrams wait for a WebSocket") {
    Outbox outbox;
    for (std::uint8_t number = 0; number <= Outbox::most_datagrams; ++number) outbox.put({number}, 0);
    CHECK(outbox.take() == Bytes{1});
}

TEST_CASE("A player's datagram is not kept behind a flood") {
    const Address flooder{.port = 1};
    const Address player{.port = 2};
    Inbox inbox;
    for (int count = 0; count < 10'000; ++count) inbox.put({flooder, {0}});
    inbox.put({player, {1}});
    CHECK(inbox.take().value_or(Datagram{}).peer == flooder);
    CHECK(inbox.take().value_or(Datagram{}).peer == player);
}

TEST_CASE("A datagram says how long it waited to be read") {
    const std::shared_ptr<Socket> socket = open_socket("127.0.0.1");
    socket->send({socket->own_addresses().front(), {7}});
    socket->wait(30);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    const Datagram datagram = socket->receive().value_or(Datagram{});
    CHECK(datagram.bytes == Bytes{7});
    CHECK(datagram.waited >= 0.02);
    CHECK(socket->trouble().english.empty());
}

TEST_CASE("A socket says when the system refuses to send") {
    const std::shared_ptr<Socket> socket = open_socket("127.0.0.1");
    const Address own = socket->own_addresses().front();
    socket->send({own, Bytes(70'000)});  // more than UDP can hold
    CHECK(socket->trouble().english.starts_with("Nothing can be sent"));
    socket->send({own, {7}});
    CHECK(socket->trouble().english.empty());
}

TEST_CASE("A slow job is run on another thread") {
    const auto ran_on = std::make_shared<std::promise<std::thread::id>>();
    std::future<std::thread::id> thread = ran_on->get_future();
    open_socket("127.0.0.1")->run_aside([ran_on] { ran_on->set_value(std::this_thread::get_id()); });
    CHECK(thread.get() != std::this_thread::get_id());
}

TEST_CASE("A host that stops can host again at once, on the same port") {
    const PageFiles page{{"/", {.bytes = "Pong"}}};
    const std::uint16_t port = open_service("127.0.0.1", {.page = page})->port();
    CHECK(open_service("127.0.0.1", {.port = port, .page = page})->page_address() ==
          "http://127.0.0.1:" + std::to_string(port) + "/");
}

}  // namespace pong
