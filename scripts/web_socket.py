"""The browser's end of a WebSocket, for tests. As a program, it lets a desktop game play through one.

web_socket.py URL [ROOT_CERTIFICATE] prints a UDP port on loopback, and passes on what one caller sends there.
"""

import select
import socket
import ssl
import struct
import sys
from urllib.parse import urlsplit

TEXT, BINARY, CLOSE, PING = 0x81, 0x82, 0x88, 0x89  # a frame's first byte


def greeting(host: str, headers: str = "") -> bytes:
    """The key is the example in RFC 6455, 1.3."""
    return (f"GET /socket HTTP/1.1\r\nHost: {host}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n{headers}\r\n").encode()


def frame(payload: bytes, kind: int = BINARY) -> bytes:
    """A mask of zeros leaves the payload as it is."""
    size = bytes([0x80 | len(payload)]) if len(payload) < 126 else struct.pack("!BH", 0x80 | 126, len(payload))
    return bytes([kind]) + size + bytes(4) + payload


def read_exactly(connection: socket.socket, size: int) -> bytes:
    data = b""
    while len(data) < size:
        piece = connection.recv(size - len(data))
        if not piece:
            raise ConnectionResetError("the server has closed the connection")
        data += piece
    return data


def read_head(connection: socket.socket) -> str:
    """An answer's status line and headers."""
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        head += read_exactly(connection, 1)
    return head.decode()


def read_message(connection: socket.socket) -> bytes:
    kind, size = read_exactly(connection, 2)
    if kind == CLOSE:
        raise ConnectionResetError("the server has closed the WebSocket")
    assert kind == BINARY, kind
    return read_exactly(connection, size if size < 126 else int.from_bytes(read_exactly(connection, 2), "big"))


def bridge(url: str, root_certificate: str | None = None) -> None:
    page = urlsplit(url)
    far = socket.create_connection((page.hostname, page.port or 443))
    far.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if page.scheme == "https":
        far = ssl.create_default_context(cafile=root_certificate).wrap_socket(far, server_hostname=page.hostname)
    far.sendall(greeting(page.netloc, f"Origin: {page.scheme}://{page.netloc}\r\n"))
    head = read_head(far)
    assert " 101 " in head, head
    near, caller = socket.socket(type=socket.SOCK_DGRAM), None
    near.bind(("127.0.0.1", 0))
    print(near.getsockname()[1], flush=True)
    while True:
        is_deciphered = page.scheme == "https" and far.pending()
        for end in [far] if is_deciphered else select.select([near, far], [], [])[0]:
            if end is near:
                data, caller = near.recvfrom(2048)
                far.sendall(frame(data))
            else:
                near.sendto(read_message(far), caller)


if __name__ == "__main__":
    try:
        bridge(*sys.argv[1:])
    except ConnectionError:
        pass
