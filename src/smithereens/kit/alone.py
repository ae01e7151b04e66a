"""The match for one player on a level that came with no menu of its own, as a friend's does."""

from smithereens.core.game import PERSON, AnyGame, Level, Setup


def setup_alone(game: AnyGame, level: Level, seed: int, player: str = PERSON) -> Setup:
    """`player` has the first seat. Any others that the level needs have the bot that a room would seat."""
    rival = (game.online.bots if game.online else game.bots.names)[0]
    return Setup(game.id, level, seed, (player, *[rival] * (game.usual_players(level) - 1)))
