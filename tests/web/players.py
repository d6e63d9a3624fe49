"""A simulated player on a socket. Like a real one, it knows only what it is sent."""

import random

RANKS = "A23456789TJQK"


def _rank(card):
    return RANKS.index(card[:-1].replace("10", "T"))


def fitting_places(position):
    held, pile = set(position["held"]), position["pile"]
    return [
        place
        for place in position["held"]
        if held.isdisjoint(position["layout"]["covers"][place])
        and (pile == "*" or (_rank(position["cards"][place]) - _rank(pile)) % 13 in (1, 12))
    ]


class TablePlayer:
    """Plays one mode's games for ever, on the classic layout and with no tools."""

    def __init__(self, client, mode="classic", *, seed=0):
        self.client = client
        self.mode = mode
        self.view = None
        self._random = random.Random(seed)

    async def step(self):
        """What it asked for, and whether that was done."""
        if not self.view or self.view["outcome"]:
            return "deal", self._take(await self.client.ask("deal", mode=self.mode))
        command = self._choose() | {key: self.view[key] for key in ("game", "revision")}
        return command["verb"], self._take(await self.client.ask("act", **command))

    async def play_to_the_end(self):
        while not (self.view and self.view["outcome"]):
            kind, done = await self.step()
            assert done, kind

    def _choose(self):
        position = self.view["position"]
        if not self.view["started"]:
            return {"verb": "start"}
        if places := fitting_places(position):
            return {"verb": "play", "place": self._random.choice(places)}
        return {"verb": "draw"} if position["deck"] else {"verb": "finish", "confirmed": True}

    def _take(self, reply):
        self.view = reply.get("view", self.view)
        return not reply.keys() & {"error", "refusal", "question"}


async def one_draw(client, **request):
    """A game that is given up after its first move."""
    view = (await client.ask("deal", **request))["view"]
    for verb in ("draw", "finish"):
        fields = {"game": view["game"], "revision": view["revision"], "confirmed": True}
        view = (await client.ask("act", verb=verb, **fields))["view"]
    return view["game"]
