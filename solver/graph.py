"""The graph of a position's tables, with those of whole layouts kept for the next deal."""

from collections import OrderedDict
from threading import Lock

from engine import CLASSIC, Layout
from solver._graph import Graph

CACHE_BYTES = 16 * 2**20


class GraphCache:
    """The classic layout's graph, and the most recently used others up to a size in bytes."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._graphs: OrderedDict[tuple[int, ...], Graph] = OrderedDict()
        self._lock = Lock()

    def get(self, layout: Layout) -> Graph:
        covers = layout.covers
        with self._lock:
            if covers in self._graphs:
                self._graphs.move_to_end(covers)
                return self._graphs[covers]
        # Built outside the lock, so that a large layout holds up no other game.
        graph = Graph(covers, (1 << layout.size) - 1)
        with self._lock:
            self._graphs[covers] = graph
            size = sum(kept.size_in_bytes for kept in self._graphs.values())
            for oldest in list(self._graphs):
                if size > self._most_bytes and oldest != CLASSIC.covers:
                    size -= self._graphs.pop(oldest).size_in_bytes
        return graph


_cache = GraphCache(CACHE_BYTES)


def graph_of(layout: Layout, table: int) -> Graph:
    if table == (1 << layout.size) - 1:
        return _cache.get(layout)
    # Each cleared card shrinks the graph so much that a new one beats a walk of the whole.
    return Graph(layout.covers, table)


def table_count(layout: Layout) -> int:
    """Says how many tables are possible, the full and the empty one included."""
    return _cache.get(layout).tables
