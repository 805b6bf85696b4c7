"""Video Poker: five-card draw against a pay table, with an exact coach."""

from game.games.video_poker.rules import VideoPoker

GAME = VideoPoker()
