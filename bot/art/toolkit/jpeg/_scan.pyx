# cython: boundscheck=False
"""Turns layers into a JPEG, without the GIL, coding each different square only once.

Boards are made of the same few sprites, so nearly all of a new game's squares have been met before.
"""

import threading

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcpy, memset

from bot.art.toolkit.jpeg._layers cimport Layers
from bot.art.toolkit.jpeg._pixels cimport SIDE, stir
from bot.art.toolkit.jpeg._squares cimport MOST_BYTES, Bits, Coder, Square, put, put_value

cdef enum:
    MOST_ACROSS = 100  # Squares.
    STRIDE = 4 * SIDE
    END_OF_PICTURE = 0xD9
    ROOM = (MOST_BYTES + 32) // 8  # For one square, in the store's units.


@cython.final
cdef class Encoder:
    cdef Coder coder
    cdef object lock
    cdef uint64_t *store  # The squares, one after another, from 1.
    cdef uint32_t *index  # A hash table of places in the store, with 0 for none.
    cdef size_t capacity, used, slots
    cdef readonly size_t squares_coded
    cdef uint8_t *output  # Kept, since the system is slow to hand out fresh pages.
    cdef size_t output_room

    def __cinit__(self, Coder coder not None, size_t memory):
        """It keeps `memory` bytes of squares, and starts afresh when they are full."""
        self.coder, self.lock = coder, threading.Lock()
        # A square takes at least four units, so the table is never much more than half full.
        self.capacity, self.used, self.slots = memory // 8 + MOST_ACROSS * ROOM + 1, 1, 1
        while self.slots < memory // 16 + 2 * MOST_ACROSS + 2:
            self.slots *= 2
        self.store = <uint64_t *>calloc(self.capacity, sizeof(uint64_t))
        self.index = <uint32_t *>calloc(self.slots, sizeof(uint32_t))
        if self.store == NULL or self.index == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.store)
        free(self.index)
        free(self.output)

    def scan(self, Layers layers not None, bytes header not None):
        """The whole file."""
        if layers.across > MOST_ACROSS:
            raise ValueError(f"a picture can be {SIDE * MOST_ACROSS} wide, not {layers.width}")
        cdef size_t most = (<size_t>layers.across * layers.down * MOST_BYTES + 16) // 4 * 4
        cdef Py_ssize_t start = len(header), length
        cdef const char *header_bytes = header
        cdef Bits bits
        cdef int means[3]
        cdef int row
        with self.lock:
            self.make_room(3 * most + start)
            with nogil:
                bits = Bits(<uint32_t *>self.output, 0, 0)
                means[0] = means[1] = means[2] = 0
                for row in range(layers.down):
                    self.put_row(&bits, layers, row, means)
                memcpy(self.output + most, header_bytes, start)
                length = start + finish(&bits, <uint32_t *>self.output, self.output + most + start)
            return self.output[most : most + length]

    cdef int make_room(self, size_t size) except -1:
        cdef void *output
        if size > self.output_room:
            output = realloc(self.output, size)
            if output == NULL:
                raise MemoryError
            self.output, self.output_room = <uint8_t *>output, size
        return 0

    cdef void put_row(self, Bits *bits, Layers layers, int row, int *means) noexcept nogil:
        cdef uint64_t names[MOST_ACROSS]
        cdef uint32_t places[MOST_ACROSS]
        cdef Square *square
        cdef int column, across = layers.across
        if self.used + MOST_ACROSS * ROOM > self.capacity:
            memset(self.index, 0, self.slots * sizeof(uint32_t))
            self.used = 1
        memcpy(names, layers.names + row * across, across * sizeof(uint64_t))
        # A square that the picture's edge cuts short is not the whole square of that name.
        names[across - 1] = stir(names[across - 1], layers.width % SIDE + 1)
        if row == layers.down - 1:
            for column in range(across):
                names[column] = stir(names[column], layers.height % SIDE + 1 + SIDE)
        # In loops of their own, with no branch, the waits for memory overlap.
        for column in range(across):
            places[column] = self.index[names[column] & (self.slots - 1)]
        for column in range(across):
            places[column] *= self.store[places[column]] == names[column]
        for column in range(across):
            square = <Square *>(self.store + places[column])
            if not places[column]:
                square = self.coded(names[column], layers, column, row)
            put_square(bits, self.coder, square, means)

    cdef Square *coded(self, uint64_t name, Layers layers, int column, int row) noexcept nogil:
        cdef uint8_t pixels[SIDE * STRIDE]
        cdef uint32_t *slot = self.slot_for(name)
        cdef Square *square = <Square *>(self.store + (slot[0] or self.used))
        if not slot[0]:
            slot[0], square.name = self.used, name
            layers.paint(pixels, STRIDE, SIDE * column, SIDE * row, SIDE, SIDE)
            self.coder.code(pixels, STRIDE, square)
            self.used += (<char *>(square.words + square.word_count) - <char *>square + 7) // 8
            self.squares_coded += 1
        return square

    cdef inline uint32_t *slot_for(self, uint64_t name) noexcept nogil:
        cdef size_t slot = name & (self.slots - 1)
        while self.index[slot] and self.store[self.index[slot]] != name:
            slot = (slot + 1) & (self.slots - 1)
        return self.index + slot


cdef inline void put_square(
    Bits *output, Coder coder, Square *square, int *means
) noexcept nogil:
    cdef const uint32_t *word = square.words
    cdef Bits bits = output[0]  # A copy, which can stay in registers.
    cdef int part, left, count
    for part in range(3):
        put_value(&bits, coder.channels[part > 0].dc, 0, square.first_mean[part] - means[part])
        means[part], left = square.last_mean[part], square.bit_count[part]
        while left:
            count = min(left, 32)
            put(&bits, word[0] >> (32 - count), count)
            word += 1
            left -= count
    output[0] = bits


cdef Py_ssize_t finish(Bits *bits, const uint32_t *words, uint8_t *output) noexcept nogil:
    """As bytes, padded with ones. A zero follows each 0xFF, which would otherwise be a marker."""
    cdef Py_ssize_t at = 0, length = 0
    cdef Py_ssize_t count = 4 * (bits.words - words) + (bits.pending_count + 7) // 8
    cdef int padding = 32 - bits.pending_count
    cdef uint32_t word
    cdef uint8_t byte
    put(bits, <uint32_t>0xFFFFFFFFU >> (32 - padding), padding)
    while at < count:
        word = words[at >> 2]
        if not at & 3 and at + 4 <= count and not (~word - 0x01010101U) & word & 0x80808080U:
            output[length], output[length + 1] = <uint8_t>(word >> 24), <uint8_t>(word >> 16)
            output[length + 2], output[length + 3] = <uint8_t>(word >> 8), <uint8_t>word
            at, length = at + 4, length + 4
        else:
            byte = <uint8_t>(word >> (24 - 8 * (at & 3)))
            output[length], output[length + 1] = byte, 0
            at, length = at + 1, length + 1 + (byte == 0xFF)
    output[length], output[length + 1] = 0xFF, END_OF_PICTURE
    return length + 2
