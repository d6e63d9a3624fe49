"""/help. Every number in it comes from the rules in the code."""

from functools import partial

from bot.art.pages.lesson import draw_lesson
from bot.catalogue import CARD_BACKS
from bot.chat.core.feature import Feature
from bot.chat.core.request import Request
from bot.chat.daily.result import HEAT
from bot.chat.parts import links
from bot.chat.parts.ids import Press, as_choice
from bot.chat.parts.screen import Figure, Screen, menu
from bot.chat.parts.text import dotted, lines, small
from bot.play.campaign import climb
from bot.play.campaign.mode import CAMPAIGN
from bot.play.challenges import contest
from bot.play.classic import Classic
from bot.play.daily.mode import DAILY
from bot.play.race import RACE
from bot.play.shared import players
from bot.play.shared.calendar import dates
from bot.play.shared.rankings import Period
from bot.words import games, standings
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
        _(
            "**Play** an uncovered card one rank above or below the pile; king and ace meet. "
            "**Draw** ends your chain. **⏩** makes every move up to your next choice. Clear the "
            "table to win: every deal can be won."
        ),
        small(_("Suits never matter. Their letters tell twins apart: ♤s ♡h ♢d ♧c.")),
        small(dotted(*map(_, LEVEL_CHOICES.values()))),
        small(
            _(
                "**Tips.** Survey the table first. Plan a whole chain: it can reverse. Prefer the "
                "card that uncovers more, and open the middle of a peak early. Draw sparingly. "
                "Save the ranks that a summit needs, and plan around a card with one "
                "neighbour left."
            )
        ),
    )


def _scoring() -> str:
    return lines(
        _(
            "The nth card of a chain is worth {step} × n. At the end you add {chain} × your "
            "longest chain and, if you won, {spare} for each card left in the deck.",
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
        _("🥉 **Bronze:** two peaks cleared. Each peak earns a ★."),
        # Translators: {days} is 7.
        _(
            "**Par** is the best score of any winning game of the deal. **Review** marks each "
            "choice against a guide that cannot see the deck. **Replay** animates the game, and "
            "**Challenge** posts a classic deal for others to try for {days} days.",
            days=contest.DAYS,
        ),
    )


def _tools() -> str:
    price = Classic.rules.prices
    return lines(
        _("🪢 **Climbing Rope** is Undo. It goes back as far as your last purchase."),
        _("💡 **Hint** knows the deck, and shows the move that keeps your best medal in reach."),
        _("⏪ **Rewind** is offered when no win is left. It goes back to where there was one."),
        _("🧭 **Altimeter Compass** (free) marks every card that fits, in blue."),
        _(
            "🥽 **Snow Goggles** (up to {price} 🪙) show the next three deck cards.",
            price=price[Act.GOGGLES],
        ),
        _(
            "⛏️ **Piton Wildcard** ({price} 🪙) makes the pile wild, and keeps your chain.",
            price=price[Act.PITON],
        ),
        _(
            "🃏 **Extra cards** ({price} 🪙) give a stranded climber three more draws, once.",
            price=price[Act.EXTRA_CARDS],
        ),
        _(
            "A game is **assisted** once you use Hint, Rewind, Goggles, a Piton or extra cards, "
            "undo a draw, or play a deal whose deck you have seen. The Compass, ⏩ and undoing a "
            "card are not assistance."
        ),
    )


def _daily() -> str:
    heat = dotted(*(f"{HEAT[least]} {least}+" for least in sorted(HEAT)))
    return lines(
        _(
            "`/daily` gives everyone the same Medium deal, with one ranked attempt, played in "
            "private. It can always be won by reasoning, and gets harder from Monday to Saturday. "
            "Wins rank above losses, then by score; assisted attempts are listed below the ranks."
        ),
        _(
            "A date closes at {hour}:00 UTC on the next day. After that, `/daily date` plays it as "
            "practice.",
            hour=dates.CLOSING_HOUR,
        ),
        _("Finish a daily, won or not, to keep your **streak**. Anyone can keep the server's."),
        _("`/preferences` can remind you, and a **Bivouac** from `/shop` covers a missed date."),
        _("A result shows one square for each chain, by length: {squares}.", squares=heat),
        standings.rule(Period.WEEK),
    )


def _race() -> str:
    # Translators: {seconds} is 90, and {points} is 100.
    return _(
        "`/race` deals a friendly table, face down. Press Start, and you have {seconds} seconds to "
        "clear it. A win earns {points} points for each second left. You have ⏩, the Compass, and "
        "Undo for played cards but not for draws. A press counts by when Discord received it.",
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
            "`/campaign` has {stages} stages in {ranges} ranges, each a different mountain on "
            "which Gold is possible. A win opens the next stage, finishing a range unlocks its "
            "backdrop, and Gold on all of them makes you {title}.",
            stages=STAGE_COUNT,
            ranges=len(ranges()),
            title=_(games.GRAND_MASTER),
        ),
        _("❅ **Ice:** a frozen card is matched twice. The first match breaks the ice."),
        _("🔒 **Locks:** a locked card opens only once the key with the same letter is cleared."),
        # Translators: {free} is 3, and {losses} is 3.
        _(
            "The first {free} Undos of a game are free, then each costs {undo} 🪙. A Hint costs "
            "{hint}. Until a stage has Gold, its par game costs {par}. Once it has stranded you "
            "{losses} times, {bypass} opens the next.",
            free=rules.free_undos,
            undo=rules.prices[Act.UNDO],
            hint=rules.prices[Act.HINT],
            par=climb.PAR_GAME_PRICE,
            losses=climb.LOSSES_BEFORE_BYPASS,
            bypass=climb.BYPASS_PRICE,
        ),
    )


def _coins() -> str:
    prices = [back.price for back in CARD_BACKS.values() if back.price]
    return lines(
        _("Coins are play money, and you start with {coins}.", coins=players.STARTING_COINS),
        _(
            "Bronze pays {bronze}, Silver {silver} and Gold {gold}; half if assisted, except in "
            "the campaign. A deal pays only the rise over what it has already paid you. Zen, "
            "practice and lost races pay nothing.",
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
        _("`/daily`, `/race`, `/zen` and `/campaign` are the other ways to climb."),
        _("`/versus` is a live race with friends, or with the guide."),
        _("`/leaderboard` and `/stats` show how everyone is doing."),
        _("`/tournament` lists this server's tournaments, and lets its organisers hold one."),
        _("`/shop` has card backs, backdrops and Bivouacs."),
        _("`/preferences` has private games, a text board, a daily reminder and more."),
        _("`/mydata` exports or deletes all that is held on you."),
        _("`/settings` is for admins: the time zone, the recap, posts and champions."),
    )


# A topic that has a mode's key offers a game of that mode.
TOPICS = {
    BASICS: (N_("How to play"), _basics),
    "scoring": (N_("Score, medals and review"), _scoring),
    "tools": (N_("Tools"), _tools),
    "daily": (N_("The daily"), _daily),
    "race": (games.MODES["race"], _race),
    "zen": (games.MODES["zen"], _zen),
    "campaign": (games.MODES["campaign"], _campaign),
    "coins": (N_("Coins and the shop"), _coins),
    "commands": (N_("All commands"), _commands),
}


async def command(request: Request) -> None:
    await request.send(await _screen(request, BASICS), private=True)


async def turn(request: Request, press: Press) -> None:
    await request.update(await _screen(request, press.picked))


async def _screen(request: Request, topic: str) -> Screen:
    name, text = as_choice(topic, TOPICS)
    player = await players.look_up(request.services, request.caller.player)
    scene = _(
        "🏔️ Three summits stand above the mist, and every card is a foothold. "
        "Climb them all before you run out of moves."
    )
    lesson = _("Any open card one rank above or below the pile can be played. King meets ace.")
    mode = topic if topic in request.services.modes and topic != DAILY.key else Classic.key
    return Screen(
        scene if topic == BASICS else f"### {_(name)}",
        Figure(partial(draw_lesson, lesson_labels()), lesson) if topic == BASICS else None,
        text(),
        _("`/play` opens the live table, where you tap the cards themselves.")
        if request.chat.table_url and topic in (BASICS, "commands")
        else None,
        menu(_("More help"), Press("help"), ((key, _(each[0])) for key, each in TOPICS.items())),
        [request.chat.features.invitation(mode), links.todays_daily()],
        text_only=player.text_board,
    )


FEATURE = Feature(
    lambda tree: tree.add_plain("help", N_("How to play, and every mode and tool"), command),
    presses={"help": turn},
)
