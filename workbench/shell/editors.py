"""The panel of each kind of document. A new kind adds a line here."""

from workbench.panels.actor import ActorPanel
from workbench.panels.battle import BattlePanel
from workbench.panels.campaign import CampaignPanel
from workbench.panels.character import CharacterPanel
from workbench.panels.dialogue import DialoguePanel
from workbench.panels.flow import FlowPanel
from workbench.panels.font import FontPanel
from workbench.panels.game import GamePanel
from workbench.panels.group import GroupPanel
from workbench.panels.imports import ImportsPanel
from workbench.panels.land import LandPanel
from workbench.panels.locale import LocalePanel
from workbench.panels.map import MapPanel
from workbench.panels.model import ModelPanel
from workbench.panels.music import MusicPanel
from workbench.panels.palette import PalettePanel
from workbench.panels.playtests import PlaytestPanel
from workbench.panels.portrait import PortraitPanel
from workbench.panels.provenance import ProvenancePanel
from workbench.panels.screen import ScreenPanel
from workbench.panels.shader import ShaderPanel
from workbench.panels.sheets import ArmyPanel, CombatPanel, TowersPanel
from workbench.panels.sound import SoundPanel
from workbench.panels.sprite import SpritePanel
from workbench.panels.story import StoryPanel
from workbench.panels.table import TablePanel
from workbench.panels.theme import ThemePanel
from workbench.panels.tileset import TilesetPanel
from workbench.panels.timeline import TimelinePanel
from workbench.panels.world import WorldPanel
from workbench.widgets.panel import DocumentPanel

EDITORS: dict[str, type[DocumentPanel]] = {
    "game": GamePanel,
    "flow": FlowPanel,
    "timeline": TimelinePanel,
    "dialogue": DialoguePanel,
    "map": MapPanel,
    "world": WorldPanel,
    "actor": ActorPanel,
    "sprite": SpritePanel,
    "tileset": TilesetPanel,
    "screen": ScreenPanel,
    "palette": PalettePanel,
    "group": GroupPanel,
    "shader": ShaderPanel,
    "story": StoryPanel,
    "table": TablePanel,
    "towers": TowersPanel,
    "army": ArmyPanel,
    "combat": CombatPanel,
    "land": LandPanel,
    "battle": BattlePanel,
    "campaign": CampaignPanel,
    "character": CharacterPanel,
    "locale": LocalePanel,
    "font": FontPanel,
    "theme": ThemePanel,
    "model": ModelPanel,
    "portrait": PortraitPanel,
    "playtest": PlaytestPanel,
    "provenance": ProvenancePanel,
    "imports": ImportsPanel,
    "music": MusicPanel,
    "sound": SoundPanel,
}
