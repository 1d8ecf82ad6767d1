"""The panel of each kind of document. A new kind adds a line here."""

from functools import cache
from pkgutil import resolve_name

from workbench.shell.faults import guard_handlers
from workbench.widgets.panel import DocumentPanel

EDITORS = {
    "game": "game:GamePanel",
    "flow": "flow:FlowPanel",
    "timeline": "timeline:TimelinePanel",
    "dialogue": "dialogue:DialoguePanel",
    "map": "map:MapPanel",
    "world": "world:WorldPanel",
    "actor": "actor:ActorPanel",
    "sprite": "sprite:SpritePanel",
    "tileset": "tileset:TilesetPanel",
    "screen": "screen:ScreenPanel",
    "palette": "palette:PalettePanel",
    "group": "group:GroupPanel",
    "shader": "shader:ShaderPanel",
    "story": "story:StoryPanel",
    "table": "table:TablePanel",
    "towers": "sheets:TowersPanel",
    "army": "sheets:ArmyPanel",
    "combat": "sheets:CombatPanel",
    "land": "land:LandPanel",
    "battle": "battle:BattlePanel",
    "campaign": "campaign:CampaignPanel",
    "character": "character:CharacterPanel",
    "locale": "locale:LocalePanel",
    "font": "font:FontPanel",
    "theme": "theme:ThemePanel",
    "model": "model:ModelPanel",
    "portrait": "portrait:PortraitPanel",
    "playtest": "playtests:PlaytestPanel",
    "provenance": "provenance:ProvenancePanel",
    "imports": "imports:ImportsPanel",
    "music": "music:MusicPanel",
    "sound": "sound:SoundPanel",
}


@cache
def editor_of(kind: str) -> type[DocumentPanel]:
    """Its package in `workbench.panels` is loaded only now, so that the window opens sooner."""
    editor: type[DocumentPanel] = resolve_name(f"workbench.panels.{EDITORS[kind]}")
    guard_handlers()
    return editor
