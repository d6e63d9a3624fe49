"""Lists the command, presses and posts of tournaments."""

from bot.chat.core.feature import Feature, ModeScreens, PostType
from bot.chat.tournaments import commands, posts, screens
from bot.model.posts import PostKind
from bot.play.tournaments.mode import TOURNAMENT

FEATURE = Feature(
    commands.add_tournament,
    presses={
        "tournaments": screens.open_list,
        "tournament": screens.open_one,
        "tournament-page": screens.turn,
        "tournament-play": screens.play,
        "tournament-cancel": commands.cancel,
    },
    posts={
        PostKind.ANNOUNCEMENT: PostType(posts.announcement_for),
        PostKind.TOURNAMENT: PostType(posts.standings_for),
        PostKind.PODIUM: PostType(posts.podium_for),
        PostKind.CANCELLED: PostType(posts.cancelled_for),
    },
    modes={TOURNAMENT.key: ModeScreens("/tournament", screens.invitation, screens.additions)},
)
