from solver._graph import Graph

class Problem:
    def __init__(self, graph: Graph, ranks: bytes, pile: int | None, deck: bytes) -> None: ...
