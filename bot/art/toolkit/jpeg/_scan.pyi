from bot.art.toolkit.jpeg._layers import Layers
from bot.art.toolkit.jpeg._squares import Coder

class Encoder:
    squares_coded: int
    def __init__(self, coder: Coder, memory: int) -> None: ...
    def scan(self, layers: Layers, header: bytes) -> bytes: ...
