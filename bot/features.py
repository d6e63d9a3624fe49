"""Lists the features. Each has one name, and one place under that name in each layer it needs."""

import bot.chat.account.feature
import bot.chat.admin.feature
import bot.chat.board.feature
import bot.chat.campaign
import bot.chat.challenges
import bot.chat.classic
import bot.chat.daily.feature
import bot.chat.help
import bot.chat.leaderboards
import bot.chat.live_check
import bot.chat.live_table
import bot.chat.puzzles.feature
import bot.chat.race
import bot.chat.reminders
import bot.chat.review.feature
import bot.chat.shop
import bot.chat.stats
import bot.chat.tournaments.feature
import bot.chat.versus.feature
import bot.chat.zen
import bot.play.account.retention
import bot.play.campaign.mode
import bot.play.challenges.feature
import bot.play.core.overdue
import bot.play.daily.feature
import bot.play.puzzles.feature
import bot.play.race
import bot.play.reminders
import bot.play.review.feature
import bot.play.shop.bivouacs
import bot.play.tournaments.feature
import bot.play.versus.feature
import bot.play.zen
import bot.web.api.account
import bot.web.api.campaign
import bot.web.api.core.game
import bot.web.api.daily
import bot.web.api.leaderboards
import bot.web.api.puzzles
import bot.web.api.race
import bot.web.api.review
import bot.web.api.shop
import bot.web.api.stats
import bot.web.api.tournaments
import bot.web.api.versus.requests

# These bring modes and timers.
PLAY = (
    bot.play.core.overdue.FEATURE,
    bot.play.challenges.feature.FEATURE,  # It brings the classic game, with challenges added.
    bot.play.daily.feature.FEATURE,
    bot.play.race.FEATURE,
    bot.play.versus.feature.FEATURE,
    bot.play.zen.FEATURE,
    bot.play.campaign.mode.FEATURE,
    bot.play.tournaments.feature.FEATURE,
    bot.play.reminders.FEATURE,
    bot.play.shop.bivouacs.FEATURE,
    bot.play.review.feature.FEATURE,
    bot.play.puzzles.feature.FEATURE,
    bot.play.account.retention.FEATURE,
)

# These bring commands, presses and posts.
CHAT = (
    bot.chat.board.feature.FEATURE,
    bot.chat.classic.FEATURE,
    bot.chat.daily.feature.FEATURE,
    bot.chat.puzzles.feature.FEATURE,
    bot.chat.race.FEATURE,
    bot.chat.zen.FEATURE,
    bot.chat.campaign.FEATURE,
    bot.chat.versus.feature.FEATURE,
    bot.chat.challenges.FEATURE,
    bot.chat.tournaments.feature.FEATURE,
    bot.chat.live_table.FEATURE,
    bot.chat.leaderboards.FEATURE,
    bot.chat.review.feature.FEATURE,
    bot.chat.stats.FEATURE,
    bot.chat.shop.FEATURE,
    bot.chat.reminders.FEATURE,
    bot.chat.account.feature.FEATURE,
    bot.chat.help.FEATURE,
    bot.chat.admin.feature.FEATURE,
    bot.chat.live_check.FEATURE,
)

# These bring the requests that the live table's page can make.
WEB = (
    bot.web.api.core.game.FEATURE,
    bot.web.api.daily.FEATURE,
    bot.web.api.puzzles.FEATURE,
    bot.web.api.race.FEATURE,
    bot.web.api.campaign.FEATURE,
    bot.web.api.versus.requests.FEATURE,
    bot.web.api.tournaments.FEATURE,
    bot.web.api.leaderboards.FEATURE,
    bot.web.api.review.FEATURE,
    bot.web.api.stats.FEATURE,
    bot.web.api.shop.FEATURE,
    bot.web.api.account.FEATURE,
)

MODES = {mode.key: mode for feature in PLAY for mode in feature.modes}
