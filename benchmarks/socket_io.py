"""Just enough of a socket.io client, over a WebSocket, to be as light as the casino's client."""

import asyncio
import base64
import secrets
from typing import Any

import orjson

_TEXT_FRAME, _MASKED = 0x81, 0x80
_LENGTH_BYTES = {126: 2, 127: 8}
_PING, _PONG, _CONNECT, _EVENT = b"2", b"3", b"40", b"42"


class Socket:
    """It answers pings only while it is being read."""

    def __init__(self, namespace: str) -> None:
        self._namespace = f"/{namespace},".encode()

    async def connect(self, port: int) -> None:
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        self._writer.write(
            b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: localhost\r\n"
            b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Key: %b\r\n\r\n" % base64.b64encode(secrets.token_bytes(16))
        )
        await self._reader.readuntil(b"\r\n\r\n")
        await self._read_frame()  # The session's settings.
        self._write_frame(_CONNECT + self._namespace)
        await self._read_until(_CONNECT + self._namespace)

    def emit(self, event: str, *arguments: Any) -> None:
        self._write_frame(_EVENT + self._namespace + orjson.dumps([event, *arguments]))

    async def receive(self, event: str) -> bytes:
        """The next such event, as a JSON array that starts with its name. Others are skipped."""
        prefix = _EVENT + self._namespace
        return (await self._read_until(b'%b["%b"' % (prefix, event.encode())))[len(prefix) :]

    def close(self) -> None:
        self._writer.close()

    async def _read_until(self, prefix: bytes) -> bytes:
        while not (packet := await self._read_frame()).startswith(prefix):
            if packet == _PING:
                self._write_frame(_PONG)
        return packet

    async def _read_frame(self) -> bytes:
        kind, length = await self._reader.readexactly(2)
        if kind != _TEXT_FRAME:
            raise ConnectionError(f"Expected a whole text frame, not {kind:#x}.")
        if length in _LENGTH_BYTES:
            length = int.from_bytes(await self._reader.readexactly(_LENGTH_BYTES[length]))
        return await self._reader.readexactly(length)

    def _write_frame(self, packet: bytes) -> None:
        if len(packet) < 126:
            head = bytes([_TEXT_FRAME, _MASKED | len(packet)])
        else:
            head = bytes([_TEXT_FRAME, _MASKED | 126]) + len(packet).to_bytes(2)
        self._writer.write(head + bytes(4) + packet)  # A mask of zeros changes nothing.
