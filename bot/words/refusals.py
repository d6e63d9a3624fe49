"""What a player is told when something cannot be done."""

from collections.abc import Callable

from bot.catalogue import RANGE_BACKDROPS
from bot.play.refusals import Code, RefusedError
from bot.words.games import LEVELS
from bot.words.language import N_, _
from bot.words.shop import backdrop_name
from deals import Level
from engine import Refusal

SENTENCES: dict[Code | Refusal, str] = {
    Refusal.GAME_OVER: N_("That game is over, so the move was not made."),
    Refusal.NOT_OPEN: N_("That card is still covered."),
    Refusal.DOES_NOT_FIT: N_("That card doesn't fit."),
    Refusal.DECK_EMPTY: N_("The deck is empty."),
    Refusal.NOT_IN_MODE: N_("That tool is not available here."),
    Refusal.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    Refusal.DRAW_IS_FINAL: N_("A draw can't be undone in a race."),
    Refusal.ALREADY_WILD: N_("Every uncovered card fits already. Nothing was charged."),
    Refusal.ALREADY_SHOWN: N_("That is showing already. Nothing was charged."),
    Refusal.NO_EXTRA_CARDS: N_("Extra cards can't give you a move."),
    Refusal.NOT_STARTED: N_("The clock has not started yet."),
    Refusal.ALREADY_STARTED: N_("The clock is running already."),
    Refusal.TIME_UP: N_("Time was up, so the move was not made."),
    Code.GONE: N_("That game no longer exists."),
    Code.NOT_YOURS: N_("That is someone else's game."),
    Code.STALE: N_("That press was on an older board, so no move was made. This one is current."),
    Code.JUST_ENDED: N_("The game had only just ended, so that press did nothing."),
    Code.KEPT_PRIVATE: N_(
        "Discord lets only you see my messages here, so I could not post that. An admin can add me "
        "to the server, or allow Use External Apps."
    ),
    Code.TOO_FEW_COINS: N_(
        "That costs {price} coins, and you have {coins}. Medals and dailies earn more."
    ),
    # Translators: {most} is 500.
    Code.TOO_MANY_ACTIONS: N_("Undo stops after {most} moves in one game. Play on, or give up."),
    Code.REWIND_NOT_OFFERED: N_("Rewind is offered when Hint finds no win, or no move is left."),
    Code.NO_WIN_TO_REWIND_TO: N_(
        "Rewind stops at your last purchase, and finds no win. Nothing was charged."
    ),
    Code.NOT_FORCED: N_("There is a choice here, and it is yours to make."),
    Code.STAYS_OPEN: N_("You have not moved yet, so this attempt stays open for you."),
    Code.NOT_DEALT_HERE: N_("That game cannot be dealt from here."),
    Code.UNREADABLE_DEAL: N_(
        "A deal number looks like M-417: E, M, H or X for Easy, Medium, Hard or Expert, "
        "then a number."
    ),
    Code.NO_SUCH_DEAL: N_("There is no deal {deal}. That level runs from {first} to {last}."),
    Code.LEVEL_DIFFERS: N_("Deal {deal} is {level}. Give a level or a deal, not both."),
    Code.NO_SUCH_STAGE: N_(
        "There is no stage {stage}: they run from 1 to {last}, and winning each opens the next. "
        "You have reached stage {reached}."
    ),
    Code.STAGE_LOCKED: N_(
        "Stage {stage} is locked: winning stage {previous} opens it. "
        "You have reached stage {reached}."
    ),
    # Translators: a way round skips a stage. {losses} is 3.
    Code.NO_WAY_ROUND: N_("You can skip your furthest stage once you have lost it {losses} times."),
    Code.DAILY_NOT_OPEN: N_("The daily of {day} has not opened here yet."),
    Code.NO_DAILY: N_("Dailies go back as far as {first}."),
    Code.BACKDATING_TOO_FAST: N_("I have only just made you a deal. Try again in a few seconds."),
    Code.ATTEMPT_FIRST: N_("Finish your ranked attempt first."),
    Code.ATTEMPT_SPENT: N_("You have already had your ranked attempt at this deal."),
    # Translators: {most} is 8.
    Code.RACE_FULL: N_("That race is full: it takes {most} players."),
    Code.RACE_STARTED: N_("That race has started. Watch it, and join the rematch."),
    Code.RACE_OVER: N_("That race is over."),
    Code.JOIN_FIRST: N_("Join the race first."),
    Code.NOT_YOURS_TO_START: N_(
        "The first player in the lobby starts the race. You can start it too {until}."
    ),
    Code.NO_SUCH_TOURNAMENT: N_("This server has no such tournament."),
    Code.TOURNAMENT_NOT_STARTED: N_("That tournament starts {until}."),
    Code.TOURNAMENT_OVER: N_("That tournament is over."),
    Code.TOURNAMENT_PLAYED: N_("You have had your attempt at every deal of this tournament."),
    # Translators: {most} is 32.
    Code.TOURNAMENT_NAME: N_(
        "A tournament needs a name of up to {most} characters, with a letter or digit in it."
    ),
    Code.TOURNAMENT_NAME_TAKEN: N_(
        "A tournament of that name is running or to come already. Pick another name."
    ),
    # Translators: {most} is 168.
    Code.TOURNAMENT_LENGTH: N_("A tournament lasts from 1 to {most} hours."),
    # Translators: {most} is 10.
    Code.TOURNAMENT_DEALS: N_("A tournament has from 1 to {most} deals."),
    # Translators: {most} is 5.
    Code.TOO_MANY_TOURNAMENTS: N_("A server can have {most} tournaments at once. Cancel one."),
    Code.START_UNREADABLE: N_(
        "I can't read that start. Try `18:00`, `Friday 18:00` or `24 December 18:00`."
    ),
    Code.START_NEEDS_TIME: N_("Add a time of day to that date, such as `18:00`."),
    Code.START_AMBIGUOUS: N_("That could be {first} or {second}. Spell out the month."),
    Code.START_PASSED: N_("That start has already passed in this server's time zone."),
    # Translators: {most} is 90.
    Code.START_TOO_FAR: N_("I read that as {day}, which is more than {most} days away."),
    Code.START_UNCLEAR_TIME: N_("That could be {first} or {second}. Type the one that you mean."),
    Code.START_UNCLEAR_ZONE: N_(
        "That can mean more than one time zone. Use a city, or an offset such as `UTC+5:30`."
    ),
    Code.NO_SUCH_TIME: N_("There is no such time of day. They run from `0:00` to `23:59`."),
    Code.NOT_ON_BOARDS: N_("That attempt is not on this server's leaderboards."),
    Code.FACTS_WITHHELD: N_(
        "Its moves open once you have finished this deal yourself, or when it closes {until}."
    ),
    Code.PUZZLE_GONE: N_("That puzzle no longer exists."),
    Code.PUZZLE_UNFINISHED: N_("This is also your own unfinished puzzle, so it is rated."),
    Code.PUZZLE_SHARED: N_("That puzzle has been shared in this server already."),
    Code.NOT_SHAREABLE: N_("You can share your own puzzle in a server, once you have finished it."),
    Code.NO_PUZZLE_LEFT: N_("You have had every puzzle there is. Well done!"),
    Code.NO_PUZZLE_OF_THEME: N_("You have had every puzzle of that theme. Try another."),
    Code.DOUBLE_TAP: N_("That looked like a double tap, so the second press did nothing."),
    Code.NOT_FINISHED: N_("That game is not finished yet."),
    Code.STILL_RANKED: N_("That would give away a deal that is still ranked. It closes {until}."),
    Code.FINISH_OWN_FIRST: N_("That would show you the deck. Finish your own game of it first."),
    Code.PAR_GAME_NOT_BOUGHT: N_(
        "Until this stage has Gold, its best possible game costs {price} coins."
    ),
    Code.ALREADY_POSTED: N_("You have posted this already."),
    Code.NO_SUCH_CHALLENGE: N_("That challenge no longer exists."),
    Code.NOT_A_CHALLENGE: N_("Only a finished classic game can be a challenge."),
    Code.YOU_ARE_HIDDEN: N_(
        "You are hidden from this server's leaderboards, so I can't post for you."
    ),
    Code.PLAYER_HIDDEN: N_("That player is hidden from this server's leaderboards."),
    Code.BACKDROP_LOCKED: N_("Finish {range} in the campaign to unlock its backdrop."),
    # Translators: {most} is 2.
    Code.BIVOUACS_FULL: N_("You can hold only {most} streak savers. Nothing was charged."),
    Code.ROLE_IS_EVERYONE: N_(
        "The morning results can mention one role, but not everyone. Pick another."
    ),
}


def refusal(refused: RefusedError, moment: Callable[[int], str]) -> str:
    """`moment` writes a time to come, such as "in 5 hours", in the front end's own way."""
    values = dict(refused.values)
    if isinstance(until := values.get("until"), int):
        values["until"] = moment(until)
    if isinstance(level := values.get("level"), Level):
        values["level"] = _(LEVELS[level])
    if isinstance(number := values.get("range"), int):
        values["range"] = backdrop_name(RANGE_BACKDROPS[number - 1].key)
    return _(SENTENCES[refused.code], **values)
