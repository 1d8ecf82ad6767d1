"""All that the shell says, in English. A game's locales replace a string under its key."""

from collections.abc import Collection

from engine.core.context import Context
from engine.core.data import Value
from engine.saves.migration import REASONS
from engine.text.messages import message, say

PREFIX = "shell."
_ENGLISH = {
    "options": "Options",
    "video": "Video",
    "audio": "Audio",
    "controls": "Controls",
    "language": "Language",
    "resume": "Resume",
    "back": "Back",
    "quit": "Quit game",
    "quit_sure": "Really quit",
    "quit_again": "Press {button} again to quit",
    "on": "On",
    "off": "Off",
    "changed": "{option}: {value}",
    "needs_gl": "This computer has no OpenGL 3.3",
    "zoom": "Window zoom",
    "zoom.0": "Auto",
    "zoom_out": "Zoom out",
    "zoom_in": "Zoom in",
    "fullscreen": "Fullscreen",
    "shaders": "Shaders",
    "aspect": "Shape",
    "aspect.square": "Square",
    "supersampling": "Supersampling",
    "supersampling.1": "Off",
    "family": "Shader family",
    "family.light": "Light",
    "family.full": "Full",
    "preset": "Shader preset",
    **{f"preset.{name.lower()}": name for name in ("Default", "Curved", "Sharp", "Minimal", "CRT", "NTSC")},
    **{f"preset.{name.lower()}": name for name in ("Scanlines", "Subtle", "Live")},
    "filter": "Filter",
    "filter.nearest": "Nearest",
    "filter.linear": "Linear",
    "integer_scale": "Integer scale",
    "vsync": "Vsync",
    "solid": "Battles in 3D",
    "info": "Frame rate and time",
    "info.off": "Off",
    "info.top": "Top",
    "info.bottom": "Bottom",
    "info_line": "{rate} fps  {time}",
    "master": "Master volume",
    "music": "Music volume",
    "sound": "Sound volume",
    "mute_master": "Mute all",
    "mute_music": "Mute music",
    "mute_sound": "Mute sounds",
    "keys1": "Keyboard",
    "keys2": "Keyboard, player 2",
    "pad1": "Gamepad",
    "pad2": "Gamepad, player 2",
    "shell_keys": "Shortcut keys",
    "shell_pad": "Shortcut buttons",
    "pause_away": "Pause in the background",
    "reset": "Reset to defaults",
    "was_reset": "Back to the defaults",
    "press_key": "Press a key… {seconds}",
    "press_button": "Press a button… {seconds}",
    "taken": "{button} is no longer “{action}”",
    "swapped": "“{action}” is now {button}",
    "pause": "Pause",
    "paused": "Paused",
    "paused_hint": "{resume}: resume   {menu}: options",
    "menu": "Options menu",
    "hint": "{confirm}: choose   {back}: back",
    "hint_adjust": "← →: change   {back}: back",
    "hint_key": "{confirm}: change   {clear}: clear",
    "hint_capture": "{back}: cancel",
    "pad_added": "Gamepad {number} connected",
    "pad_removed": "Gamepad {number} disconnected",
    "set_aside": "{file} is damaged or from a newer version. It is kept as {kept}.",
    "unreadable": "{file} cannot be read, so it is left alone: {reason}.",
    "unwritten": "{file} could not be saved: {reason}.",
}
_BATTLE = {
    "sides": "Choose your side",
    "maps": "Choose a battle",
    "against": "Against {army}",
    "locked": "Locked",
    "win_first": "Win {battle} first",
    "needs_stars": "Stars needed: {count}",
    "hard": "Hard",
    "wave": "Wave {number}/{count}",
    "next_wave": "Next wave",
    "last_wave": "Last wave",
    "wave_banner": "Wave {number}",
    "countdown": "First wave in {seconds}",
    "seconds": "{seconds} s",
    "call": "Call it now",
    "bonus": "Early bonus",
    "build": "Press again to build",
    "upgrade": "Press again to upgrade",
    "sell": "Sell",
    "sell_again": "Press again to sell",
    "short": "Gold needed: {count} more",
    "gated": "Not available yet",
    "targeting": "Aims at",
    "target_again": "Press again to change",
    **{f"targeting.{name.lower()}": name for name in ("First", "Last", "Strongest", "Closest")},
    "damage": "Damage",
    "cooldown": "Every",
    "range": "Range",
    "splash": "Splash",
    "soldiers": "Soldiers",
    "health": "Health",
    "income": "Income",
    "more_damage": "More damage",
    "more_rate": "More rate",
    "more_range": "More range",
    "hits.ground": "Ground only",
    "hits.air": "Air only",
    "pulse": "Pulse",
    "ambush": "Ambush",
    "spread": "Spread",
    "detect": "Detects",
    "hero": "Hero",
    "power": "Power",
    "send_hero": "Choose where to send {name}",
    "aim_power": "Choose where to aim {name}",
    "victory": "Victory",
    "defeat": "Defeat",
    "lives_kept": "Lives kept: {lives} of {count}",
    "reached": "You reached wave {number} of {count}",
    "stalled": "The battle came to a standstill",
    "hard_opened": "Hard mode is open",
    "retry": "Retry",
    "next": "Next battle",
    "continue": "Continue",
    "leave": "Quit",
}
_ENGLISH |= {f"battle.{name}": text for name, text in _BATTLE.items()}
_TALK = "history", "auto", "skip", "save", "copy", "close", "leave"
_ENGLISH |= {f"talk.{name}": name.title() for name in _TALK}
_STORY = {
    "journal": "Journal",
    "keepsakes": "Keepsakes",
    "no_journal": "Nothing is written here yet.",
    "no_keepsakes": "You have no keepsakes yet.",
    "new_keepsake": "New keepsake: {name}",
    "new_chapter": "New chapter: {name}",
    "new_entry": "Noted in the journal: {name}",
    "talk": "Talk",
    "use": "Use",
    "go": "Go",
    "shut": "Locked",
    "locked": "It is locked.",
    "label": "{verb}: {name}",
    "prompt": "[{key}] {label}",
    "resume": "Resume the conversation",
    "the_end": "The End",
    "again": "Play again",
}
_ENGLISH |= {f"story.{name}": text for name, text in _STORY.items()}
_SAVES = {
    "save": "Save game",
    "load": "Load game",
    "auto": "Auto",
    "empty": "Empty",
    "none": "No saved games yet",
    "row": "{slot}: {place}",
    "facts": "{played}   {date}",
    "ask": "Replace slot {slot}?",
    "keep": "No, keep it",
    "replace": "Replace {save}",
    "saved": "Saved in slot {slot}",
    "not_now": "The game cannot be saved between two scenes.",
    "kept": "What was in that slot is kept as {kept}.",
    "unloadable": "Cannot be loaded",
    "refused": "{file} cannot be loaded: {reason}. The file is kept.",
}
_ENGLISH |= {f"saves.{name}": text for name, text in (_SAVES | REASONS).items()}
_ROOMS = {
    "title": "Play together",
    "how": "Copy your invite link, or the address of a service that you sign in to, and paste it here.",
    "paste": "Paste and join",
    "bad_link": "What you have copied is no invite link, and no https address.",
    "rejoin": "Rejoin {host}",
    "enter": "Enter {room}",
    "alone": "Play alone",
    "wait": "Keep waiting",
    "in_room": "You are in {room}, playing version {version}.",
    "connecting": "Connecting…",
    "loading": "Loading the story…",
    "in_browser": "Sign in, in the browser that has opened.",
    "slow": "Waiting for the service…",
    "moved": "The room now plays version {version}.",
    "no_music": "The music did not load. Try again under Options, Play together.",
    "retry_music": "Load the music again",
    "fault": "The story cannot go on this way. {reason}",
    "unkept": "Your sign-in cannot be saved, so next time you will need a new invite.",
    "no_saves": "The room keeps your place by itself.",
    "by_link": "To play together, open your invite link in this browser.",
    "not_here": "Rooms are joined from a story that is exported, or with Play together.",
    "unreachable": "The service does not answer. All that it has accepted is kept.",
    "untrusted": "The service's certificate cannot be verified, so nothing was sent.",
    "no_service": "What answers at that address is not a room service.",
    "other_service": "Another service answers at that address now, so your sign-in was not sent.",
    "no_art": "The story's art did not arrive in time, or came damaged.",
    "incompatible": "This room needs another version of the game. Ask its owner for that one.",
    "bad_invite": "This invite is used, expired or withdrawn. Ask for a new one.",
    "needs_invite": "This service admits players by invite link. Ask its owner for one.",
    "not_signed_in": "The sign-in was not finished.",
    "expired": "Your sign-in has expired. Your place is kept for when you have a new one.",
    "removed": "The owner has removed you from this service.",
    "unseated": "You have no seat in a room here. Ask the owner for one.",
    "which": "You are in more than one room.",
    "refused": "The service has refused. {reason}",
    "controlled": "Your player is in use in another game, or in one that was cut off.",
    "retired": "Another game has taken control of your player.",
    "reconnect": "Reconnect",
    "retry": "Try again",
    "sign_in": "Sign in",
    "take": "Take control",
    "take_back": "Take control back",
}
_ENGLISH |= {f"rooms.{name}": text for name, text in _ROOMS.items()}
BATTLE_PREFIX = PREFIX + "battle."
STRINGS = {PREFIX + name: text for name, text in _ENGLISH.items()}


def strings_for(kinds: Collection[str]) -> dict[str, str]:
    """Those that a game with some kinds of document, and perhaps with the pages of "saves", can show."""
    needs = {"battle": "battle", "story": "story", "rooms": "story", "talk": "dialogue", "saves": "saves"}
    unused = tuple(f"{PREFIX}{topic}." for topic, kind in needs.items() if kind not in kinds)
    unused += (f"{PREFIX}solid",) * ("land" not in kinds)
    return {key: text for key, text in STRINGS.items() if not key.startswith(unused)}


def action_key(action: str) -> str:
    """The key that translates the name of one of a game's own actions."""
    return f"{PREFIX}action.{action}"


class Words:
    """In whichever language the game is in now."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def __call__(self, name: str, /, **values: Value) -> str:
        return say(self._context.pack, self._context.language, PREFIX + name, _ENGLISH[name], **values)

    def value(self, option: str, value: Value) -> str:
        if isinstance(value, bool):
            return self("on" if value else "off")
        if (name := f"{option}.{value}".lower()) in _ENGLISH:
            return self(name)
        return f"{value}×" if isinstance(value, int) else str(value)

    def action(self, name: str) -> str:
        plain = name[:1].upper() + name[1:].replace("_", " ")
        return message(self._context.pack, self._context.language, action_key(name), {}, plain)
