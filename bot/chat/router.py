"""Sends every press, on a message of any age, to the handler of its verb."""

from bot.chat.admin import moderation, settings
from bot.chat.core.request import Handler, Request
from bot.chat.game import daily, presses, starting
from bot.chat.looking_back import media, par_game, review, stats
from bot.chat.looking_back.spoilers import asking_first
from bot.chat.menus import campaign, help, leaderboard, mydata, preferences, shop, table
from bot.chat.parts.ids import Press, as_choice
from bot.chat.posts import challenge, reminder
from bot.chat.tournaments import holding, panels
from bot.chat.versus import presses as versus


async def _gear(request: Request, press: Press) -> None:
    """Each option of a board's menu is `verb` or `verb-argument`, and acts as that button."""
    verb, _, argument = press.picked.partition("-")
    chosen = Press(verb, press.subject, press.revision, argument)
    if verb not in presses.HANDLERS:
        await presses.HANDLERS["look"](request, chosen)  # Clears the menu.
    await as_choice(verb, HANDLERS)(request, chosen)


# A verb is never removed or given a new meaning: buttons that were posted keep working.
HANDLERS: dict[str, Handler] = {
    **presses.HANDLERS,
    **versus.HANDLERS,
    "gear": _gear,
    "deal": starting.deal_next,
    "replace": starting.deal_next,
    "open": starting.open_own,
    "daily": daily.open_today,
    "ranks": leaderboard.turn,
    "challenge": challenge.post,
    "accept": challenge.accept,
    "enter": challenge.enter,
    "standings": challenge.refresh,
    "tournaments": panels.open_list,
    "tournament": panels.open_one,
    "tournament-page": panels.turn,
    "tournament-play": panels.play,
    "tournament-cancel": holding.cancel,
    "attempts": moderation.list_attempts,
    "attempt": moderation.open_attempt,
    "facts": asking_first(moderation.show_facts),
    "void": moderation.set_voided,
    "review": asking_first(review.open_review),
    "moment": review.show_moment,
    "choice": review.show_choice,
    "par": par_game.show,
    "buy-par": par_game.buy,
    "replay": asking_first(media.replay),
    "post-replay": media.post_replay,
    "ambience": media.play_ambience,
    "latest": stats.list_latest,
    "finished": stats.open_finished,
    "campaign": campaign.open_own,
    "range": campaign.show_range,
    "stage": campaign.play_stage,
    "bypass": campaign.bypass,
    "go-round": campaign.bypass,
    "shop": shop.look,
    "back": shop.pick_back,
    "buy": shop.pick_back,
    "backdrop": shop.pick_backdrop,
    "language": preferences.pick_language,
    "bivouac": shop.buy_bivouac,
    "remind": preferences.pick_hour,
    "remind-zone": preferences.pick_zone,
    "unremind": reminder.stop,
    "prefer": preferences.switch,
    "settings": settings.open_panel,
    "set": settings.pick,
    "help": help.turn,
    "table": table.offer,
    "launch": table.launch,
    "sign-out": mydata.sign_out,
    "export": mydata.export,
    "forget": mydata.forget,
}


async def route(request: Request) -> None:
    data = dict(request.interaction.data or {})
    values = data.get("values")
    picked = tuple(map(str, values)) if isinstance(values, list) else ()
    press = Press.read(str(data.get("custom_id")), picked)
    await as_choice(press.verb, HANDLERS)(request, press)
