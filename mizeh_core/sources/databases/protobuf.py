"""Single fields of a protobuf whose schema is not published."""

_VARINT, _BYTES = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}
_LONGEST_VARINT = 10


def varint(data: bytes, start: int) -> tuple[int, int]:
    """Its value, and where it ends. One that is cut short runs to the end of the data."""
    value = 0
    for place, byte in enumerate(data[start : start + _LONGEST_VARINT]):
        value |= (byte & 0x7F) << 7 * place
        if byte < 0x80:
            return value, start + place + 1
    return 0, len(data)


def bytes_field(message: bytes, number: int) -> bytes:
    """Empty if it is not there, or if the data is no protobuf."""
    position = 0
    while position < len(message):
        tag, position = varint(message, position)
        field, wire_type = divmod(tag, 8)
        if wire_type == _VARINT:
            _, position = varint(message, position)
        elif wire_type == _BYTES:
            size, start = varint(message, position)
            position = start + size
            if field == number and position <= len(message):
                return message[start:position]
        else:
            position += _FIXED_SIZES.get(wire_type, len(message))
    return b""
