"""The campaign panel: its stages, and the forecast of every battle for every side."""

from workbench.panels.campaign.panel import CampaignPanel

__all__ = ["CampaignPanel"]
