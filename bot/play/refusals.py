"""Why something cannot be done: a code, with values. The words for it are in `bot.words`."""

from enum import Enum, auto

from bot.store.errors import StoreError as StoreError
from engine import Refusal


class Code(Enum):
    """Beside each are the values that come with it."""

    GONE = auto()
    NOT_YOURS = auto()  # mode
    STALE = auto()
    JUST_ENDED = auto()
    KEPT_PRIVATE = auto()
    TOO_FEW_COINS = auto()  # price, coins
    TOO_MANY_ACTIONS = auto()  # most
    REWIND_NOT_OFFERED = auto()
    NO_WIN_TO_REWIND_TO = auto()
    NOT_FORCED = auto()
    STAYS_OPEN = auto()

    NOT_DEALT_HERE = auto()
    UNREADABLE_DEAL = auto()
    NO_SUCH_DEAL = auto()  # deal, first, last
    LEVEL_DIFFERS = auto()  # deal
    NO_SUCH_STAGE = auto()  # stage, last, reached
    STAGE_LOCKED = auto()  # stage, previous, reached
    NO_WAY_ROUND = auto()  # losses
    DAILY_NOT_OPEN = auto()  # day
    NO_DAILY = auto()  # first
    BACKDATING_TOO_FAST = auto()
    ATTEMPT_FIRST = auto()
    ATTEMPT_SPENT = auto()  # day

    RACE_FULL = auto()  # most
    RACE_STARTED = auto()
    RACE_OVER = auto()
    JOIN_FIRST = auto()
    NOT_YOURS_TO_START = auto()  # until
    NO_SUCH_TOURNAMENT = auto()
    TOURNAMENT_NOT_STARTED = auto()  # until
    TOURNAMENT_OVER = auto()
    TOURNAMENT_PLAYED = auto()
    TOURNAMENT_NAME = auto()  # most
    TOURNAMENT_NAME_TAKEN = auto()
    TOURNAMENT_LENGTH = auto()  # most
    TOURNAMENT_DEALS = auto()  # most
    TOO_MANY_TOURNAMENTS = auto()  # most
    START_UNREADABLE = auto()
    START_NEEDS_TIME = auto()
    START_AMBIGUOUS = auto()  # first, second
    START_PASSED = auto()
    START_TOO_FAR = auto()  # day, most
    START_UNCLEAR_TIME = auto()  # first, second
    START_UNCLEAR_ZONE = auto()
    NO_SUCH_TIME = auto()
    NOT_ON_BOARDS = auto()
    FACTS_WITHHELD = auto()  # until

    PUZZLE_GONE = auto()
    PUZZLE_UNFINISHED = auto()
    PUZZLE_SHARED = auto()
    NOT_SHAREABLE = auto()
    NO_PUZZLE_LEFT = auto()
    NO_PUZZLE_OF_THEME = auto()
    DOUBLE_TAP = auto()

    NOT_FINISHED = auto()
    STILL_RANKED = auto()  # until
    FINISH_OWN_FIRST = auto()
    PAR_GAME_NOT_BOUGHT = auto()  # price
    ALREADY_POSTED = auto()
    NO_SUCH_CHALLENGE = auto()
    NOT_A_CHALLENGE = auto()
    YOU_ARE_HIDDEN = auto()
    PLAYER_HIDDEN = auto()
    BACKDROP_LOCKED = auto()  # range
    BIVOUACS_FULL = auto()  # most
    ROLE_IS_EVERYONE = auto()


class RefusedError(Exception):
    """Nothing was changed."""

    def __init__(self, code: Code | Refusal, **values: object) -> None:
        super().__init__(code.name)
        self.code = code
        self.values = values
