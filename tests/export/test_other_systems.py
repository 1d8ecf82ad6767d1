"""Games for Windows and macOS, which cannot be started here, are whole. scripts/check-windows.py plays one."""

import io
import os
import plistlib
import re
import struct
import subprocess
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pefile
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from macholib import mach_o
from macholib.MachO import MachO
from PIL import Image

from engine.graphics.stills import game_icon
from workbench.export import TARGETS, ExportError, export_game, pe
from workbench.export.contents import resized
from workbench.export.folder import MANIFEST
from workbench.export.player import cache_folder
from workbench.export.runtime import members
from workbench.export.targets import OLDEST_MACOS

TITLE, NAME = "Über <the> 塔 & co", "Über the 塔 & co"
IN_WINDOWS = re.compile(
    r"(api-ms-win-(crt|core)-.*|advapi32|bcrypt|crypt32|gdi32|imm32|iphlpapi|kernel32|msvcrt|ole32|oleaut32"
    r"|setupapi|shell32|shlwapi|user32|version|winmm|ws2_32)\.dll"
)
PROCESSORS = {"x86_64": 0x1000007, "arm64": 0x100000C}
MACH_O = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"


@pytest.fixture(scope="module")
def windows(changed, tmp_path_factory):
    return export_game(changed(name=TITLE), tmp_path_factory.mktemp("windows") / "out", "windows")


@pytest.fixture(scope="module", params=["macos-arm64", "macos-x86_64"])
def mac(request, changed, tmp_path_factory):
    exported = export_game(changed(name=TITLE), tmp_path_factory.mktemp("mac") / "out", request.param)
    return exported, exported.folder / f"{NAME}.app" / "Contents", TARGETS[request.param]


def headers(content, part):
    program = pefile.PE(data=content, fast_load=True)
    program.parse_data_directories([pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{part}"]])
    return program


def resources(program, kind):
    kinds = program.DIRECTORY_ENTRY_RESOURCE.entries
    assert [each.id for each in kinds] == sorted(each.id for each in kinds)  # Windows searches by halves
    (folder,) = (each.directory for each in kinds if each.id == pefile.RESOURCE_TYPE[kind])
    places = {each.id: each.directory.entries[0].data.struct for each in folder.entries}
    return {number: program.get_data(each.OffsetToData, each.Size) for number, each in places.items()}


def texts(program):
    (table,) = program.FileInfo[0][0].StringTable
    return {key.decode(): value.decode() for key, value in table.entries.items()}


def load_commands(file, processor):
    """The libraries that a program needs, where it looks for them, and its other commands by number."""
    (image,) = (each for each in MachO(file).headers if each.header.cputype == PROCESSORS[processor])
    paths = [data.rstrip(b"\0").decode() for load, _, data in image.commands if load.cmd == mach_o.LC_RPATH]
    needed = [name for _, _, name in image.walkRelocatables()]
    return needed, paths, {load.cmd: command for load, command, _ in image.commands}


def shows(picture, icon):
    """Whether the middle of each of the icon's pixels has its colour."""
    seen = picture.convert("RGBA").resize(icon.shape[1::-1], Image.Resampling.NEAREST)
    return np.array_equal(seen, icon)


def fits_a_disk_that_ignores_case(exported):
    paths = [str(each).casefold() for each in exported.folder.rglob("*")]
    return len(paths) == len(set(paths)) and not any(map(Path.is_symlink, exported.folder.rglob("*")))


def test_the_exe_has_the_games_name_and_icon_and_no_console(windows, pack):
    assert windows.executable == windows.folder / f"{NAME}.exe"
    interpreter = re.search(rb"#!<launcher_dir>\\(\S+)", windows.executable.read_bytes())[1].decode()
    for program in (windows.executable, windows.folder / interpreter.replace("\\", "/")):
        binary = headers(program.read_bytes(), "RESOURCE")
        assert pefile.SUBSYSTEM_TYPE[binary.OPTIONAL_HEADER.Subsystem] == "IMAGE_SUBSYSTEM_WINDOWS_GUI"
        assert texts(binary)["FileDescription"] == texts(binary)["ProductName"] == TITLE
        assert b"asInvoker" in resources(binary, "RT_MANIFEST")[1]
        icons, (group,) = resources(binary, "RT_ICON"), resources(binary, "RT_GROUP_ICON").values()
        pictures = {}
        for width, length, number in struct.iter_unpack("<B7xIH", group[6:]):
            assert len(icons[number]) == length
            pictures[width or 256] = Image.open(io.BytesIO(icons[number]))
        assert {16, 32, 48, 256} <= {size for size, each in pictures.items() if each.size == (size, size)}
        assert shows(pictures[256], game_icon(pack))
    assert ZipFile(windows.executable).namelist() == ["__main__.py"]


def test_every_dll_that_the_windows_game_needs_is_where_windows_looks(windows):
    player = windows.folder / "player"
    programs = [each for each in windows.folder.rglob("*") if each.suffix in (".exe", ".dll", ".pyd")]
    assert {"_ssl.pyd", "_ctypes.pyd", "SDL2_mixer.dll", "libsndfile_x64.dll"} <= {
        each.name for each in programs
    }
    added = player / "Lib/numpy.libs", player / "Lib/pygame"  # by those packages, as they are imported
    for program in programs:
        binary = headers(program.read_bytes(), "IMPORT")
        assert pefile.MACHINE_TYPE[binary.FILE_HEADER.Machine] == "IMAGE_FILE_MACHINE_AMD64"
        near = {each.name.lower() for each in programs if each.parent in (program.parent, player, *added)}
        needed = {each.dll.decode().lower() for each in getattr(binary, "DIRECTORY_ENTRY_IMPORT", ())}
        assert [each for each in needed - near if not IN_WINDOWS.fullmatch(each)] == [], program
    assert fits_a_disk_that_ignores_case(windows)
    assert windows.archive.stat().st_size < 40_000_000
    assert all(
        (windows.folder / "licenses" / f"{each}.txt").read_bytes() for each in ("distlib", "vc14_runtime")
    )


def test_the_app_is_a_bundle_with_the_games_name_and_icon(mac, pack):
    exported, inside, target = mac
    information = plistlib.loads((inside / "Info.plist").read_bytes())
    assert exported.executable == inside / "MacOS" / information["CFBundleExecutable"]
    assert (information["CFBundleName"], information["CFBundlePackageType"]) == (NAME, "APPL")
    assert re.fullmatch(r"[a-z0-9.]+", information["CFBundleIdentifier"])
    assert information["LSArchitecturePriority"] == [target.processor]
    assert shows(Image.open(inside / "Resources" / information["CFBundleIconFile"]), game_icon(pack))
    with ZipFile(exported.archive) as archive:
        assert {each.partition("/")[0] for each in archive.namelist()} == {f"{NAME}.app"}
        programs = {
            Path(each.filename).name for each in archive.infolist() if each.external_attr >> 16 & 0o100
        }
    assert programs == {NAME, "python3.11"}
    assert fits_a_disk_that_ignores_case(exported)


def test_the_apps_launcher_finds_a_player_in_its_bundle(mac, shipped, play, tmp_path):
    """This machine's player and pack stand in for the app's."""
    exported, inside, _ = mac
    (tmp_path / "MacOS").mkdir()
    (tmp_path / "Resources").symlink_to(shipped.folder)
    os.link(exported.executable, launcher := tmp_path / "MacOS" / NAME)
    assert play(launcher) == play(shipped.executable)
    subprocess.run([launcher, "-psn_0_1234", "--headless"], check=True, capture_output=True)
    assert (inside / "Resources/player/main.pyc").is_file() and (inside / "Resources/game.pack").is_file()


def test_every_library_that_the_app_needs_is_in_it_or_in_macos_and_is_as_it_was_signed(mac):
    _, inside, target = mac
    player = inside / "Resources" / "player"
    programs = {each: each.read_bytes() for each in player.rglob("*") if each.is_file()}
    programs = {path: content for path, content in programs.items() if content.startswith(MACH_O)}
    assert {"python3.11", "libssl.3.dylib", "_ctypes.cpython-311-darwin.so"} <= {
        each.name for each in programs
    }
    for program in programs:
        needed, paths, commands = load_commands(str(program), target.processor)
        assert mach_o.LC_CODE_SIGNATURE in commands or target.processor == "x86_64", program
        if build := commands.get(mach_o.LC_BUILD_VERSION):
            assert build.minos <= OLDEST_MACOS << 16, program
        for library in (each for each in needed if not each.startswith(("/usr/lib/", "/System/Library/"))):
            places = {library, *(library.replace("@rpath", each) for each in paths)}
            found = {Path(each.replace("@loader_path", str(program.parent))).resolve() for each in places}
            assert found & programs.keys(), (program, library)
    unpublished = set(programs.values())
    for pin in target.pins():
        (package,) = (cache_folder() / "downloads").glob(f"{pin.sha256[:16]}-*")
        unpublished -= {
            read() for name, read in members(pin, package) if name.endswith((".so", ".dylib", "3.11"))
        }
    assert not unpublished


def test_exporting_for_another_system_into_the_same_folder_leaves_nothing_of_the_first(
    windows, changed, earlier, contents
):
    again = export_game(changed(name=TITLE), earlier.folder, "windows")
    assert contents(again.folder).keys() == contents(windows.folder).keys()
    assert again.archive.read_bytes() == windows.archive.read_bytes()


def test_a_folder_that_the_finder_has_looked_into_is_still_empty(pack, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / ".DS_Store").write_bytes(b"view")
    assert export_game(pack, tmp_path / "out").executable.is_file()
    assert (tmp_path / "out" / ".DS_Store").read_bytes() == b"view"


@pytest.mark.parametrize("name", ["..\\\\notes.txt", "C:notes.txt", "\\\\notes.txt"])
def test_a_manifest_that_would_lead_outside_on_windows_is_refused(pack, tmp_path, name):
    (tmp_path / MANIFEST).write_text(f'{{"{name}": [0, 0, 0, 0]}}')
    with pytest.raises(ExportError, match="outside the folder"):
        export_game(pack, tmp_path)


@settings(derandomize=True, deadline=None, max_examples=20)
@given(
    title=st.text(
        st.characters(exclude_categories=["Cs", "Cc"], max_codepoint=0xFFFF), min_size=1, max_size=40
    )
)
def test_any_title_reads_back_from_a_program(windows, title):
    program = (windows.folder / "player/pythonw.exe").read_bytes()
    binary = headers(pe.branded(program, title, "a.exe", {16: b"x"}), "RESOURCE")
    assert texts(binary) == {"FileDescription": title, "OriginalFilename": "a.exe", "ProductName": title}


def test_an_icon_that_is_not_square_is_not_stretched():
    assert resized(Image.new("RGBA", (8, 16), "red"), 64).getbbox() == (16, 0, 48, 64)
