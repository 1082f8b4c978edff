"""A campaign: adventures for the same players, with one score sheet, and perhaps a memory and branches."""

from bgk.play.campaigns.outline import FROM, OPTION, PAST, Adventure, Campaign
from bgk.play.campaigns.reading import read_campaign

__all__ = ["FROM", "OPTION", "PAST", "Adventure", "Campaign", "read_campaign"]
