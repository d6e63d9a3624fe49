"""Lists the presses of Review and Replay. Each that shows a deck asks an onlooker first."""

from bot.chat.core.feature import Feature
from bot.chat.review import choices, hindsight, par_game, replay
from bot.chat.review.spoilers import asking_first

FEATURE = Feature(
    presses={
        "review": asking_first(choices.open_review),
        "choice": asking_first(choices.show_choice),
        "from-here": asking_first(choices.try_from_here),
        "hindsight": asking_first(hindsight.show),
        "par": asking_first(par_game.show),
        "buy-par": asking_first(par_game.buy),
        "replay": asking_first(replay.replay),
        "post-replay": replay.post_replay,
    }
)
