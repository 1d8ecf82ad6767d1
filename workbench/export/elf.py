"""Strips Linux programs and libraries, for any processor, without binutils."""

import struct

_MAGIC = b"\x7fELF\x02\x01"  # 64-bit, little-endian
_HEADER_SIZE = 64


def strip(data: bytes) -> bytes:
    """Keep only what the loader maps: the headers and the segments. Other files come back unchanged.

    Nothing moves. What lies between segments becomes zeros, which take no room in the zip.
    """
    if not data.startswith(_MAGIC):
        return data
    (table,) = struct.unpack_from("<Q", data, 32)  # e_phoff
    entry_size, count = struct.unpack_from("<HH", data, 54)  # e_phentsize, e_phnum
    spans = [(0, _HEADER_SIZE), (table, entry_size * count)]
    for index in range(count):
        spans.append(struct.unpack_from("<8xQ16xQ", data, table + index * entry_size))  # p_offset, p_filesz
    stripped = bytearray(max(start + size for start, size in spans))
    for start, size in spans:
        stripped[start : start + size] = data[start : start + size]
    struct.pack_into("<Q", stripped, 40, 0)  # e_shoff: there is no section table any more
    struct.pack_into("<HH", stripped, 60, 0, 0)  # e_shnum, e_shstrndx
    return bytes(stripped)
