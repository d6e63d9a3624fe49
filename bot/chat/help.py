"""/help. Every number in it comes from the rules in the code."""

from datetime import UTC, datetime
from functools import partial

from bot.art.pages.lesson import draw_lesson
from bot.catalogue import CARD_BACKS
from bot.chat.core.feature import Feature
from bot.chat.core.request import Request
from bot.chat.parts import links
from bot.chat.parts.ids import Press, as_choice
from bot.chat.parts.screen import Figure, Screen, menu
from bot.chat.parts.text import lines, time_of_day
from bot.model.tournaments import Phase
from bot.play.campaign import climb
from bot.play.campaign.mode import CAMPAIGN
from bot.play.challenges import contest
from bot.play.classic import Classic
from bot.play.daily.mode import DAILY
from bot.play.race import RACE
from bot.play.shared import players
from bot.play.shared.calendar import dates
from bot.words import games, standings, tournaments, versus
from bot.words.games import LEVEL_CHOICES
from bot.words.language import N_, _
from bot.words.pictures import lesson_labels
from deals.campaign import STAGE_COUNT, ranges
from engine import Medal, scoring
from engine.actions import Act
from engine.rules import MEDAL_PRIZES

BASICS = "basics"


def _basics() -> str:
    return lines(
        _("**Clear every card.** Tap an uncovered card that is one higher or lower than the pile."),
        _("Stuck? Draw a new card from the deck."),
        _("Cards that you play without drawing make a chain, and long chains score more."),
    )


def _tips() -> str:
    tips = [f"- {_(tip)}" for tip in games.TIPS.values()]
    levels = [f"- {_(level)}" for level in LEVEL_CHOICES.values()]
    return lines(*tips, _("Every deal can be won. `/threepeaks level` picks how hard:"), *levels)


def _scoring() -> str:
    return lines(
        _(
            "The first card of a chain scores {step}, and each card after it scores {step} more "
            "than the last. At the end you add {chain} for each card of your longest chain. A win "
            "adds {spare} for each card left in the deck.",
            step=scoring.CHAIN_STEP,
            chain=scoring.LONGEST_CHAIN_BONUS,
            spare=scoring.SPARE_CARD_BONUS,
        ),
        # Translators: {cards} is 6.
        _(
            "🥇 **Gold:** a win with {cards} or more cards left in the deck and a chain of {chain} "
            "or more.",
            cards=scoring.GOLD_SPARE_CARDS,
            chain=scoring.GOLD_CHAIN,
        ),
        _("🥈 **Silver:** any other win."),
        _("🥉 **Bronze:** two peaks cleared."),
        # Translators: {days} is 7.
        _(
            "After a game, **Review** shows which of your choices were good. **Replay** plays the "
            "game back, and **Challenge** lets others try your deal for {days} days.",
            days=contest.DAYS,
        ),
    )


def _tools() -> str:
    price = Classic.rules.prices
    return lines(
        _("**Undo**, your Climbing Rope, takes back a move. **Hint** shows the best one."),
        _("**Rewind** appears when you can no longer win. It goes back to where you could."),
        _("**Auto** saves you taps: it makes every move up to your next choice."),
        _("The **Altimeter Compass** marks the cards that fit. `/preferences` turns it off."),
        *(
            f"**{_(games.TOOLS[tool])}** ({games.coins(price[tool])}): {_(games.EFFECTS[tool])}"
            for tool in (Act.GOGGLES, Act.PITON, Act.EXTRA_CARDS)
        ),
        _("If a hint would cost you your place on a leaderboard, you are asked first."),
    )


def _daily() -> str:
    return lines(
        _(
            "`/daily` gives everyone the same deal, and one private try at it. It gets harder from "
            "Monday to Saturday."
        ),
        _("Wins rank above losses, then by score."),
        standings.about_points(),
        _("Finish a daily, won or not, to keep your **streak**. Anyone can keep the server's."),
        _("`/preferences` can remind you, and a streak saver from `/shop` covers a missed day."),
        _(
            "You can finish a daily until {time} on the next day. After that, `/daily date` plays "
            "it as practice.",
            time=time_of_day(dates.closes_at(datetime.now(UTC).date())),
        ),
    )


def _puzzles() -> str:
    return lines(
        _("`/puzzle` is the end of a game, with the deck face up. At each choice, one move wins."),
        _("Your rating rises when you solve one at the first try, and the puzzles get harder."),
        _("`/puzzle theme` practises one of the tips."),
    )


def _versus() -> str:
    return lines(_("`/versus` is a live race with friends, or with the computer."), versus.rule())


def _tournament() -> str:
    return lines(
        _("`/tournament` lists this server's tournaments, and lets its organisers hold one."),
        tournaments.rule(Phase.COMING),
    )


def _race() -> str:
    # Translators: {seconds} is 90, and {points} is 100.
    return _(
        "`/race` gives you {seconds} seconds to clear every card. If you win, each second left "
        "adds {points} to your score. There are no hints, and you can't undo a draw.",
        seconds=RACE.rules.seconds,
        points=scoring.SECOND_BONUS,
    )


def _zen() -> str:
    return _(
        "`/zen` is private, with no clock, score, coins or statistics. Every tool is free, and "
        "Ambience sends a few minutes of mountain sound."
    )


def _campaign() -> str:
    rules = CAMPAIGN.rules
    return lines(
        # Translators: {stages} is 256, and {ranges} is 8.
        _(
            "`/campaign` has {stages} stages in {ranges} mountain ranges. A win opens the next "
            "stage, and each peak that you clear earns a star. Gold on every stage makes you "
            "{title}.",
            stages=STAGE_COUNT,
            ranges=len(ranges()),
            title=_(games.GRAND_MASTER),
        ),
        _("❅ **Ice:** a frozen card is matched twice. The first match breaks the ice."),
        _("🔒 **Locks:** a locked card opens only once the key with the same letter is cleared."),
        # Translators: {free} is 3, and {losses} is 3.
        _(
            "Your first {free} Undos in a game are free. After that an Undo costs {undo} coins, "
            "and a Hint always costs {hint}. If you lose a stage {losses} times, you can skip it "
            "for {bypass} coins.",
            free=rules.free_undos,
            undo=rules.prices[Act.UNDO],
            hint=rules.prices[Act.HINT],
            losses=climb.LOSSES_BEFORE_BYPASS,
            bypass=climb.BYPASS_PRICE,
        ),
    )


def _coins() -> str:
    prices = [back.price for back in CARD_BACKS.values() if back.price]
    return lines(
        _("Coins are play money, and you start with {coins}.", coins=players.STARTING_COINS),
        _(
            "Bronze pays {bronze}, Silver {silver} and Gold {gold}. A deal pays for each medal "
            "only once.",
            bronze=MEDAL_PRIZES[Medal.BRONZE],
            silver=MEDAL_PRIZES[Medal.SILVER],
            gold=MEDAL_PRIZES[Medal.GOLD],
        ),
        _("Each daily that you play pays {coins} more.", coins=DAILY.rules.turnout_prize),
        _(
            "Spend them on tools, or in `/shop` on card backs ({least} to {most}).",
            least=min(prices),
            most=max(prices),
        ),
    )


def _commands() -> str:
    return lines(
        _("`/threepeaks` plays the classic game, or brings back your unfinished one."),
        _("`/daily`, `/puzzle`, `/race`, `/zen` and `/campaign` are the other ways to play."),
        _("`/versus` is a live race with friends, or with the computer."),
        _("`/leaderboard` and `/stats` show how everyone is doing."),
        _("`/tournament` lists this server's tournaments, and lets its organisers hold one."),
        _("`/shop` has card backs, backdrops and streak savers."),
        _("`/preferences` has private games, a text board, a daily reminder and more."),
        _("`/mydata` exports or deletes all that is held on you."),
        _("`/settings` and `/moderate` are for those who manage the server."),
    )


# A topic that has a mode's key offers a game of that mode.
TOPICS = {
    BASICS: (N_("How to play"), _basics),
    "tips": (N_("Tips and levels"), _tips),
    "scoring": (N_("Score, medals and review"), _scoring),
    "tools": (N_("Tools"), _tools),
    "daily": (N_("The daily"), _daily),
    "puzzles": (N_("Puzzles"), _puzzles),
    "race": (games.MODES["race"], _race),
    "versus": (games.MODES["versus"], _versus),
    "tournament": (games.MODES["tournament"], _tournament),
    "zen": (games.MODES["zen"], _zen),
    "campaign": (games.MODES["campaign"], _campaign),
    "coins": (N_("Coins and the shop"), _coins),
    "commands": (N_("All commands"), _commands),
}


async def command(request: Request) -> None:
    await request.send(await _screen(request, BASICS), private=True)


async def turn(request: Request, press: Press) -> None:
    """A board's button names no topic, and gets a message of its own."""
    if press.picked:
        await request.update(await _screen(request, press.picked))
    else:
        await command(request)


async def _screen(request: Request, topic: str) -> Screen:
    name, text = as_choice(topic, TOPICS)
    player = await players.look_up(request.services, request.caller.player)
    mode = topic if request.chat.features.has_mode(topic) and topic != DAILY.key else Classic.key
    return Screen(
        Figure(partial(draw_lesson, lesson_labels()), _(games.MATCHING))
        if topic == BASICS
        else f"### {_(name)}",
        text(),
        _("`/play` opens the live table, where you tap the cards themselves.")
        if request.chat.table_url and topic == "commands"
        else None,
        menu(_("More help"), Press("help"), ((key, _(each[0])) for key, each in TOPICS.items())),
        [request.chat.features.invitation(mode), links.todays_daily()],
        text_only=player.text_board,
    )


FEATURE = Feature(
    lambda tree: tree.add_plain("help", N_("How to play, and every mode and tool"), command),
    presses={"help": turn},
)
