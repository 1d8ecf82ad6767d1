"""Gives a Windows program another icon and name."""

import struct

import lief

_ICON, _ICON_GROUP, _VERSION = 3, 14, 16  # kinds of resource
_ENGLISH, _UNICODE = 0x409, 1200


def branded(program: bytes, title: str, file_name: str, icons: dict[int, bytes]) -> bytes:
    """`icons` are square PNG files, by their width, which is at most 256."""
    binary = lief.PE.parse(program)
    assert binary and binary.resources
    resources = {
        _ICON: list(icons.values()),
        _ICON_GROUP: [_icon_group(icons)],
        _VERSION: [_version(title, file_name)],
    }
    for kind, items in resources.items():
        folder = lief.PE.ResourceDirectory(kind)
        for number, item in enumerate(items, 1):
            languages, data = lief.PE.ResourceDirectory(number), lief.PE.ResourceData(list(item))
            data.id = _ENGLISH
            languages.add_child(data)
            folder.add_child(languages)
        binary.resources.delete_child(kind)
        binary.resources.add_child(folder)
    return binary.write_to_bytes()


def _icon_group(icons: dict[int, bytes]) -> bytes:
    """A GRPICONDIR, in which a width of 0 means 256."""
    return struct.pack("<3H", 0, 1, len(icons)) + b"".join(
        struct.pack("<4B2HIH", size % 256, size % 256, 0, 0, 1, 32, len(png), number)
        for number, (size, png) in enumerate(icons.items(), 1)
    )


def _version(title: str, file_name: str) -> bytes:
    """A VS_VERSIONINFO for version 1.0 of an application."""
    one = (0x10000, 0)
    fixed = struct.pack("<13I", 0xFEEF04BD, 0x10000, *one, *one, 0x3F, 0, 0x40004, 1, 0, 0, 0)
    texts = {"FileDescription": title, "OriginalFilename": file_name, "ProductName": title}
    table = _block(f"{_ENGLISH:04x}{_UNICODE:04x}", "", *(_block(*each) for each in texts.items()))
    translation = _block("Translation", struct.pack("<2H", _ENGLISH, _UNICODE))
    return _block(
        "VS_VERSION_INFO", fixed, _block("StringFileInfo", "", table), _block("VarFileInfo", "", translation)
    )


def _block(key: str, value: str | bytes, *children: bytes) -> bytes:
    """The length of a text is counted in UTF-16 units, and each piece starts at a multiple of four bytes."""
    is_text = isinstance(value, str)
    data = value if isinstance(value, bytes) else f"{value}\0".encode("utf-16-le") if value else b""
    block = bytes(6) + f"{key}\0".encode("utf-16-le")
    for piece in (data, *children):
        block += bytes(-len(block) % 4) + piece
    return struct.pack("<3H", len(block), len(data) // 2 if is_text else len(data), is_text) + block[6:]
