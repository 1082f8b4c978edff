"""Whether a game hides anything."""

from bgk.play.stage import Stage


def has_secrets(stage: Stage) -> bool:
    """True unless every player is sure to see everything."""
    return "sample" in stage.exports or any(each.is_private for each in stage.catalog.events)
