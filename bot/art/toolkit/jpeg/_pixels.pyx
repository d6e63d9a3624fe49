# cython: boundscheck=False
"""A Pillow image's own memory, and names for its pieces that are equal where their pixels are."""

from random import Random

cimport cython
from cpython.pycapsule cimport PyCapsule_GetPointer
from libc.stdint cimport int64_t, uint32_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset


cdef struct ArrowArray:  # How the struct of Arrow's C data interface begins.
    int64_t length, null_count, offset, n_buffers, n_children
    const void **buffers
    ArrowArray **children


cdef enum:
    HALF = SIDE // 2

cdef uint32_t salt[SIDE][SIDE]
salt = [[Random(SIDE * y + x).getrandbits(32) for x in range(SIDE)] for y in range(SIDE)]


@cython.final
cdef class Pixels:
    """The memory stays alive for as long as this does, and must not change."""

    def __cinit__(self, image):
        if image.mode not in ("L", "RGB", "RGBA", "RGBa"):
            raise ValueError(f"an image of mode {image.mode} cannot be a layer")
        self.width, self.height = image.size
        self.step = 1 if image.mode == "L" else 4
        self.transparent, self.premultiplied = image.mode != "RGB", image.mode == "RGBa"
        if not self.width or not self.height:
            return
        self.export = image.__arrow_c_array__()[1]
        cdef ArrowArray *bands = <ArrowArray *>PyCapsule_GetPointer(self.export, "arrow_array")
        if bands.n_children:
            bands = bands.children[0]
        if bands.length != <int64_t>self.width * self.height * self.step or bands.n_buffers != 2:
            raise ValueError("Pillow did not export the image as plain bytes")
        self.data = <const uint8_t *>bands.buffers[1] + bands.offset

    def __dealloc__(self):
        for slot in range(KEPT_CUTS):
            free(self.cuts[slot])

    cdef Cut *cut(self, int x, int y) except NULL:
        """With its corner at `x`, `y` in a square. Good until the image is cut another way."""
        cdef Cut **kept = &self.cuts[(x + 19 * y) % KEPT_CUTS]
        if kept[0] != NULL and kept[0].x == x and kept[0].y == y:
            return kept[0]
        cdef int across = (x + self.width + SIDE - 1) // SIDE
        cdef int down = (y + self.height + SIDE - 1) // SIDE
        cdef Cut *cut = <Cut *>malloc(sizeof(Cut) + sizeof(uint64_t) * across * down)
        if cut == NULL:
            raise MemoryError
        cut.x, cut.y, cut.across, cut.down = x, y, across, down
        cdef uint64_t *names = cut.names
        cdef int row, column
        for row in range(down):
            for column in range(across):
                names[row * across + column] = self.name_piece(SIDE * column - x, SIDE * row - y)
        free(kept[0])
        kept[0] = cut
        return cut

    cdef uint64_t name_piece(self, int left, int top) noexcept:
        """By the NH hash: a sum of products of salted pixels, which compiles to vector code."""
        cdef int first = max(left, 0) - left, end = min(left + SIDE, self.width) - left
        cdef int highest = max(top, 0) - top, lowest = min(top + SIDE, self.height) - top
        cdef uint32_t row[SIDE]
        cdef uint32_t in_any = 0, in_all = 0xFFFFFFFFU
        cdef uint64_t total = 0
        cdef const uint8_t *start
        cdef int x, y
        memset(row, 0, sizeof(row))
        for y in range(highest, lowest):
            start = self.data + (<Py_ssize_t>(top + y) * self.width + left + first) * self.step
            if self.step == 4:
                memcpy(row + first, start, 4 * (end - first))
            else:
                for x in range(first, end):
                    row[x] = start[x - first] * 0x01010101U
            for x in range(SIDE):
                in_any |= row[x]
                in_all &= row[x]
            for x in range(HALF):
                total += <uint64_t>(row[x] + salt[y][x]) * (row[x + HALF] + salt[y][x + HALF])
        cdef bint whole = end - first == SIDE and lowest - highest == SIDE
        total = stir(stir(1, first | end << 8 | highest << 16 | lowest << 24), total) << 2
        if whole and (not self.transparent or (<uint8_t *>&in_all)[3] == 255):
            return total | SOLID
        return total | CLEAR if self.transparent and not in_any else total
