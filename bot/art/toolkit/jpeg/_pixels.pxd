cimport cython
from libc.stdint cimport uint8_t, uint64_t


cdef enum:
    SIDE = 16  # Of the squares that a JPEG is made of.
    # The lowest bits of a piece's name say how it covers its square, as a mask.
    CLEAR = 1
    SOLID = 2
    KEPT_CUTS = 64


cdef struct Cut:
    # An image in the pieces that a grid of squares makes of it, each named for what it shows.
    int x, y  # Of the image's corner, in its square.
    int across, down
    uint64_t names[1]


@cython.final
cdef class Pixels:
    cdef object export
    cdef const uint8_t *data
    cdef int width, height
    cdef int step  # Bytes for each pixel.
    cdef bint transparent, premultiplied
    cdef Cut *cuts[KEPT_CUTS]

    cdef Cut *cut(self, int x, int y) except NULL
    cdef uint64_t name_piece(self, int left, int top) noexcept


cdef inline uint64_t stir(uint64_t hashed, uint64_t value) noexcept nogil:
    hashed = (hashed ^ value) * 0x9E3779B97F4A7C15ULL
    return hashed ^ hashed >> 29
