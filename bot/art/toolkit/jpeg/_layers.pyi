from bot.art.toolkit.jpeg._pixels import Pixels

class Layers:
    def __init__(self, width: int, height: int) -> None: ...
    def add(
        self,
        source: Pixels | tuple[int, ...],
        left: int,
        top: int,
        mask: Pixels | None,
    ) -> None: ...
    def painted(self) -> bytearray: ...
