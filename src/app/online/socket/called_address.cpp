#include "app/online/socket/called_address.hpp"

#ifdef _WIN32
#include <mswsock.h>
#endif

#include <array>
#include <cerrno>
#include <cstring>

#include "app/online/socket/addresses.hpp"

namespace pong {
namespace {

using UdpEndpoint = boost::asio::ip::udp::endpoint;

/// Room for what goes beside a datagram: an IPv4 one on an IPv6 socket may have a note of each kind.
struct alignas(std::max_align_t) NoteRoom {
    std::array<char, 128> bytes{};
};

#ifdef _WIN32

using Note = WSACMSGHDR;
constexpr int ask_for_ipv6_note = IPV6_PKTINFO;
constexpr auto ipv4_in_note = &in_pktinfo::ipi_addr;

/// One datagram with its notes, as the system's calls take it.
class NotedMessage {
public:
    NotedMessage(UdpEndpoint& peer, std::size_t peer_size, const void* bytes, std::size_t size)
        : bytes_{static_cast<ULONG>(size), static_cast<char*>(const_cast<void*>(bytes))},
          message_{
              peer.data(), static_cast<INT>(peer_size), &bytes_, 1, {sizeof notes_, notes_.bytes.data()}} {}

    Note* first_note() { return WSA_CMSG_FIRSTHDR(&message_); }
    Note* note_after(Note* note) { return WSA_CMSG_NXTHDR(&message_, note); }
    static void* data_of(Note* note) { return WSA_CMSG_DATA(note); }

    void keep_one_note(std::size_t data_size) {
        first_note()->cmsg_len = WSA_CMSG_LEN(data_size);
        message_.Control.len = static_cast<ULONG>(WSA_CMSG_SPACE(data_size));
    }

    std::optional<std::size_t> receive(SOCKET socket) {
        GUID name = WSAID_WSARECVMSG;
        LPFN_WSARECVMSG receive_message = nullptr;
        DWORD size = 0;
        if (WSAIoctl(socket, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name, &receive_message,
                     sizeof receive_message, &size, nullptr, nullptr) != 0 ||
            receive_message(socket, &message_, &size, nullptr, nullptr) != 0)
            return std::nullopt;
        return size;
    }

    bool send(SOCKET socket) {
        DWORD size = 0;
        return WSASendMsg(socket, &message_, 0, &size, nullptr, nullptr) == 0;
    }

    static int last_error() { return WSAGetLastError(); }

private:
    NoteRoom notes_;
    WSABUF bytes_;
    WSAMSG message_;
};

#else

using Note = cmsghdr;
constexpr int ask_for_ipv6_note = IPV6_RECVPKTINFO;
constexpr auto ipv4_in_note = &in_pktinfo::ipi_spec_dst;

/// One datagram with its notes, as the system's calls take it.
class NotedMessage {
public:
    NotedMessage(UdpEndpoint& peer, std::size_t peer_size, const void* bytes, std::size_t size)
        : bytes_{const_cast<void*>(bytes), size} {
        message_.msg_name = peer.data();
        message_.msg_namelen = static_cast<socklen_t>(peer_size);
        message_.msg_iov = &bytes_;
        message_.msg_iovlen = 1;
        message_.msg_control = notes_.bytes.data();
        message_.msg_controllen = sizeof notes_;
    }

    Note* first_note() { return CMSG_FIRSTHDR(&message_); }
    Note* note_after(Note* note) { return CMSG_NXTHDR(&message_, note); }
    static void* data_of(Note* note) { return CMSG_DATA(note); }

    void keep_one_note(socklen_t data_size) {
        first_note()->cmsg_len = CMSG_LEN(data_size);
        message_.msg_controllen = CMSG_SPACE(data_size);
    }

    std::optional<std::size_t> receive(int socket) {
        const ssize_t size = recvmsg(socket, &message_, 0);
        return size < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(size));
    }

    bool send(int socket) { return sendmsg(socket, &message_, 0) >= 0; }

    static int last_error() { return errno; }

private:
    NoteRoom notes_;
    iovec bytes_;
    msghdr message_{};
};

#endif

template <class Data>
Data read_note(Note* note) {
    Data data{};
    std::memcpy(&data, NotedMessage::data_of(note), sizeof data);
    return data;
}

template <class Data>
void write_note(NotedMessage& message, int level, int type, const Data& data) {
    Note* note = message.first_note();
    note->cmsg_level = level;
    note->cmsg_type = type;
    std::memcpy(NotedMessage::data_of(note), &data, sizeof data);
    message.keep_one_note(sizeof data);
}

std::optional<IpBytes> called_address_in(NotedMessage& message) {
    std::optional<IpBytes> called;
    for (Note* note = message.first_note(); note != nullptr; note = message.note_after(note)) {
        if (note->cmsg_level == IPPROTO_IP && note->cmsg_type == IP_PKTINFO) {
            const boost::asio::ip::address_v4 ipv4(ntohl(read_note<in_pktinfo>(note).ipi_addr.s_addr));
            called = address_from(ipv4, 0).ip;
        } else if (note->cmsg_level == IPPROTO_IPV6 && note->cmsg_type == IPV6_PKTINFO) {
            const in6_addr ipv6 = read_note<in6_pktinfo>(note).ipi6_addr;
            std::memcpy(called.emplace().data(), &ipv6, sizeof ipv6);
        }
    }
    return called;
}

void name_source(NotedMessage& message, const IpBytes& source) {
    if (is_ipv4({source})) {
        in_pktinfo note{};
        std::memcpy(&(note.*ipv4_in_note), &source[12], sizeof(in_addr));
        return write_note(message, IPPROTO_IP, IP_PKTINFO, note);
    }
    in6_pktinfo note{};
    std::memcpy(&note.ipi6_addr, source.data(), source.size());
    write_note(message, IPPROTO_IPV6, IPV6_PKTINFO, note);
}

}  // namespace

void ask_for_called_addresses(UdpSocket& socket) {
    const int yes = 1;
    // One of the two fails, unless the socket takes both IPv4 and IPv6.
    for (const auto& [level, name] :
         {std::pair<int, int>(IPPROTO_IP, IP_PKTINFO), std::pair<int, int>(IPPROTO_IPV6, ask_for_ipv6_note)})
        setsockopt(socket.native_handle(), level, name, reinterpret_cast<const char*>(&yes), sizeof yes);
}

UdpArrival receive_call(UdpSocket& socket, std::span<std::uint8_t> room, boost::system::error_code& error) {
    UdpArrival arrival;
    NotedMessage message(arrival.from, arrival.from.capacity(), room.data(), room.size());
    const std::optional<std::size_t> size = message.receive(socket.native_handle());
    error.assign(size ? 0 : NotedMessage::last_error(), boost::system::system_category());
    if (!size) return {};
    arrival.size = *size;
    arrival.called = called_address_in(message);
    return arrival;
}

boost::system::error_code send_from(UdpSocket& socket, const std::optional<IpBytes>& source, UdpEndpoint to,
                                    std::span<const std::uint8_t> bytes) {
    if (source) {
        NotedMessage message(to, to.size(), bytes.data(), bytes.size());
        name_source(message, *source);
        if (message.send(socket.native_handle())) return {};
    }
    // The address that was called may have left this machine since.
    boost::system::error_code error;
    socket.send_to(boost::asio::buffer(bytes.data(), bytes.size()), to, 0, error);
    return error;
}

}  // namespace pong
