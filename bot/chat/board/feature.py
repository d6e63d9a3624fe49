"""Lists the presses and posts of a board, which every mode shares."""

from bot.chat.board import posts, presses, starting
from bot.chat.core.feature import Feature, PostType
from bot.model.posts import PostKind

FEATURE = Feature(
    presses={
        **presses.HANDLERS,
        "gear": presses.pick_from_menu,
        "deal": starting.deal_next,
        "replace": starting.deal_next,
        "open": starting.open_own,
    },
    posts={
        PostKind.ENDING: PostType(posts.ending_for),
        PostKind.RETIRED: PostType(posts.retired_for),
    },
)
