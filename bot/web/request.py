"""What a handler in `api` is given."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.play.account.sessions import Identity
from bot.play.context import Services
from bot.play.core.view import View
from bot.web.feature import Additions, Feature
from bot.web.messages import Fields


class Request(Fields):
    """One message from a signed-in page, with the readers of its fields."""

    def __init__(
        self,
        values: Mapping[str, Any],
        services: Services,
        features: Sequence[Feature],
        identity: Identity,
    ) -> None:
        super().__init__(values)
        self.services = services
        self.features = features
        self.caller = identity.calling(services.clock.now())

    def additions(self, view: View) -> Additions:
        found = (each.modes[view.mode](view) for each in self.features if view.mode in each.modes)
        return next(found, Additions())
