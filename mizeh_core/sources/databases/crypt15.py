"""Android's end-to-end encrypted backup: a protobuf header, zlib data under AES-GCM, its tag, and an MD5 of it all."""

import re
import zlib
from collections.abc import Iterator
from typing import IO

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from mizeh_core import limits
from mizeh_core.errors import UnreadableError
from mizeh_core.language.text import strip_marks
from mizeh_core.reports import Report
from mizeh_core.sources.databases.protobuf import bytes_field, varint
from mizeh_core.sources.entries import FileEntry

_KEY_DIGITS = 64
_IV_BYTES = _TAG_BYTES = _CHECKSUM_BYTES = 16
_IV_HOLDER_FIELD, _IV_FIELD = 3, 1
_FEATURES_FLAG = b"\x01"
_LONGEST_HEADER = 4096
# zlib can unpack a piece to a thousand times its size.
_PIECE_BYTES = 64 * 1024


def _cipher_key(typed: str) -> bytes:
    """WhatsApp shows the key in groups of four."""
    digits = re.sub(r"[\s-]", "", strip_marks(typed))
    if not digits:
        raise UnreadableError(Report("databases.no_key", advice=Report("databases.how_to_get_key")))
    if not re.fullmatch(f"[0-9a-fA-F]{{{_KEY_DIGITS}}}", digits):
        raise UnreadableError(Report("databases.key_length", digits=_KEY_DIGITS, given=len(digits)))
    return HKDF(SHA256(), length=32, salt=None, info=b"backup encryption").derive(bytes.fromhex(digits))


def _header(opening: bytes) -> tuple[bytes, int]:
    """The IV, and where the data starts. The header's size is a byte and perhaps a flag, or else a varint."""
    one_byte = (opening[0], 2 if opening[1:2] == _FEATURES_FLAG else 1) if opening else (0, 0)
    for size, start in (one_byte, varint(opening, 0)):
        iv = bytes_field(bytes_field(opening[start : start + size], _IV_HOLDER_FIELD), _IV_FIELD)
        if len(iv) == _IV_BYTES:
            return iv, start + size
    raise UnreadableError(Report("databases.not_crypt15"))


def _pieces(stream: IO[bytes], start: int, end: int) -> Iterator[bytes]:
    stream.seek(start)
    for position in range(start, end, _PIECE_BYTES):
        yield stream.read(min(_PIECE_BYTES, end - position))


def decrypted(backup: FileEntry, typed_key: str) -> Iterator[bytes]:
    """The database, in pieces. They are proven whole only when the last has come."""
    key, unpacker, total = _cipher_key(typed_key), zlib.decompressobj(), 0
    with backup.open() as stream:
        iv, start = _header(stream.read(_LONGEST_HEADER))
        end = backup.size - _TAG_BYTES - _CHECKSUM_BYTES
        cipher = Cipher(algorithms.AES(key), modes.GCM(iv)).decryptor()
        try:
            for piece in _pieces(stream, start, end):
                yield (plain := unpacker.decompress(cipher.update(piece)))
                if (total := total + len(plain)) > limits.DATABASE_BYTES:
                    raise UnreadableError(Report("databases.unpacks", limit=limits.DATABASE_BYTES // limits.MEGABYTE))
            if not unpacker.eof:
                # A backup that is made in several files has no checksum, so its data runs on by that much.
                yield unpacker.decompress(cipher.update(stream.read(_CHECKSUM_BYTES)))
            cipher.finalize_with_tag(stream.read(_TAG_BYTES))
        except (zlib.error, InvalidTag, ValueError) as error:
            if total or end <= start:
                raise UnreadableError(Report("databases.bad_crypt15")) from error
            raise UnreadableError(Report("databases.wrong_key")) from error
