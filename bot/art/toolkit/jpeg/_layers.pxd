cimport cython
from libc.stdint cimport uint8_t, uint64_t

from bot.art.toolkit.jpeg._pixels cimport Pixels


cdef struct Layer:
    int left, top, width, height
    int first, end  # The picture's columns that it is pasted on.
    const uint8_t *source  # Four bytes a pixel, or NULL for `colour`.
    const uint8_t *mask  # NULL if it is opaque.
    int mask_step
    bint premultiplied
    uint8_t colour[4]


@cython.final
cdef class Layers:
    cdef Layer *layers
    cdef int count, room
    cdef readonly int width, height
    cdef int across, down  # In squares.
    cdef uint64_t *names  # Of each square. Squares with the same name have the same pixels.
    cdef list held

    cdef int rename(self, const Layer *layer, Pixels image, Pixels mask) except -1
    cdef void paint(
        self, uint8_t *target, Py_ssize_t row, int left, int top, int width, int height
    ) noexcept nogil
