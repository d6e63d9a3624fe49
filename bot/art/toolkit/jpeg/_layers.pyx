"""Sprites that are pasted only where their pixels are asked for, and then just as Pillow would."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcpy, memset

from bot.art.toolkit.jpeg._pixels cimport CLEAR, SIDE, SOLID, Cut, Pixels, stir


@cython.final
cdef class Layers:
    """What has been pasted on a picture of a given size. Not to be shared between threads."""

    def __cinit__(self, int width, int height):
        if min(width, height) < 1:
            raise ValueError(f"a picture cannot be {width} by {height}")
        self.width, self.height, self.held = width, height, []
        self.across, self.down = (width + SIDE - 1) // SIDE, (height + SIDE - 1) // SIDE
        self.names = <uint64_t *>calloc(<size_t>self.across * self.down, sizeof(uint64_t))
        if self.names == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.layers)
        free(self.names)

    def add(self, source, int left, int top, Pixels mask):
        """`source` is `Pixels` or, with a mask, a colour."""
        cdef Layer layer
        cdef Pixels image = source if isinstance(source, Pixels) else None
        cdef Pixels shape = image if mask is None else mask
        if image is None and (mask is None or mask.step != 1):
            raise ValueError("a colour needs a mask of mode L")
        if mask is not None and not mask.transparent:
            raise ValueError("a mask needs transparency")
        layer.left, layer.top, layer.width, layer.height = left, top, shape.width, shape.height
        if image is None:
            layer.source = NULL
            layer.colour = (source[0], source[1], source[2], 255)
        elif image.step == 1 or image.width != shape.width or image.height != shape.height:
            raise ValueError("a sprite has to be in colour, and the size of its mask")
        else:
            layer.source = image.data
        layer.first = max(left, 0)
        layer.end = min(left + shape.width, self.width)
        if shape.data == NULL or layer.first >= layer.end:
            return
        layer.mask_step, layer.premultiplied = shape.step, shape.premultiplied
        layer.mask = NULL
        if mask is not None:
            layer.mask = mask.data + mask.step - 1
        cdef Layer *layers
        if self.count == self.room:
            layers = <Layer *>realloc(self.layers, (self.room + 128) * sizeof(Layer))
            if layers == NULL:
                raise MemoryError
            self.layers, self.room = layers, self.room + 128
        self.rename(&layer, image, mask)
        self.held.append(image)
        self.held.append(mask)
        self.layers[self.count] = layer
        self.count += 1

    def painted(self):
        """The whole picture, as RGBX."""
        cdef bytearray pixels = bytearray(<Py_ssize_t>4 * self.width * self.height)
        self.paint(<uint8_t *><char *>pixels, 4 * self.width, 0, 0, self.width, self.height)
        return pixels

    cdef int rename(self, const Layer *layer, Pixels image, Pixels mask) except -1:
        """Each square that the layer shows on, for the piece on it and what shows through that."""
        cdef int x = layer.left & (SIDE - 1), y = layer.top & (SIDE - 1)
        cdef int leftmost = (layer.left - x) // SIDE, highest = (layer.top - y) // SIDE
        cdef Cut *shape = (image if mask is None else mask).cut(x, y)
        cdef Cut *fill = shape if image is None else image.cut(x, y)
        cdef const uint64_t *shapes = shape.names
        cdef const uint64_t *fills = fill.names
        cdef uint64_t manner = (mask is None) | layer.premultiplied << 1 | layer.mask_step << 2
        cdef uint64_t piece, hidden
        cdef uint64_t *name
        cdef int row, column, at, before, after
        if image is None:
            manner |= <uint64_t>(layer.colour[0] | layer.colour[1] << 8 | layer.colour[2] << 16) << 8
        manner = stir(1, manner)
        for row in range(max(highest, 0), min(highest + shape.down, self.down)):
            for column in range(layer.first // SIDE, (layer.end + SIDE - 1) // SIDE):
                at = (row - highest) * shape.across + column - leftmost
                piece, name = shapes[at], self.names + row * self.across + column
                if piece & CLEAR and mask is not None:
                    continue
                before = max(layer.first - SIDE * column, 0)
                after = max(SIDE * (column + 1) - layer.end, 0)
                hidden = before | after << 8
                if piece & SOLID and not hidden:
                    name[0] = 0
                name[0] = stir(stir(name[0] + manner + hidden, piece), fills[at])
        return 0

    cdef void paint(
        self, uint8_t *target, Py_ssize_t row, int left, int top, int width, int height
    ) noexcept nogil:
        """`row` is in bytes. Past the picture its edge is repeated, to leave no ripples."""
        cdef int right = min(left + width, self.width), bottom = min(top + height, self.height)
        cdef int index, x, y, first, last
        cdef const Layer *layer
        for y in range(height):
            memset(target + y * row, 0, 4 * width)
        for index in range(self.count):
            layer = &self.layers[index]
            first, last = max(left, layer.first), min(right, layer.end)
            if first < last:
                for y in range(max(top, layer.top), min(bottom, layer.top + layer.height)):
                    paste_row(
                        target + (y - top) * row + 4 * (first - left),
                        layer,
                        <Py_ssize_t>(y - layer.top) * layer.width + first - layer.left,
                        last - first,
                    )
        for y in range(bottom - top):
            for x in range(right - left, width):
                memcpy(target + y * row + 4 * x, target + y * row + 4 * (x - 1), 4)
        for y in range(bottom - top, height):
            memcpy(target + y * row, target + (y - 1) * row, 4 * width)


cdef inline void paste_row(
    uint8_t *target, const Layer *layer, Py_ssize_t start, int length
) noexcept nogil:
    if layer.mask == NULL:
        memcpy(target, layer.source + 4 * start, 4 * length)
        return
    cdef int x = 0, mask_step = layer.mask_step, source_step = 4 if layer.source else 0
    cdef bint premultiplied = layer.premultiplied, skims = mask_step == source_step
    cdef const uint8_t *source = layer.source + 4 * start if layer.source else &layer.colour[0]
    cdef const uint8_t *mask = layer.mask + start * mask_step
    cdef uint32_t alpha, over, under
    while x < length:
        alpha = mask[x * mask_step]
        if skims and (alpha == 0 or alpha == 255):
            x = skim(target, source, mask, x, length)
            continue
        memcpy(&over, source + source_step * x, 4)
        memcpy(&under, target + 4 * x, 4)
        under = blend(under, 0, alpha) + over if premultiplied else blend(under, over, alpha)
        memcpy(target + 4 * x, &under, 4)
        x += 1


cdef inline int skim(
    uint8_t *target, const uint8_t *source, const uint8_t *mask, int first, int length
) noexcept nogil:
    """Most of a sprite is solid or clear. Copies or skips one such run, and gives its end."""
    cdef uint8_t alpha = mask[4 * first]
    cdef const uint8_t *next = mask + 4 * first + 4
    cdef int end = first + 1
    while end + 4 <= length and not (
        (next[0] ^ alpha) | (next[4] ^ alpha) | (next[8] ^ alpha) | (next[12] ^ alpha)
    ):
        end, next = end + 4, next + 16
    while end < length and next[0] == alpha:
        end, next = end + 1, next + 4
    if alpha:
        memcpy(target + 4 * first, source + 4 * first, 4 * (end - first))
    return end


cdef inline uint32_t blend(uint32_t under, uint32_t over, uint32_t alpha) noexcept nogil:
    """All four bands at once, each in 16 bits of its own, rounded to the nearest."""
    cdef uint64_t low_bytes = 0x00FF00FF00FF00FFULL
    cdef uint64_t sums = spread(under) * (255 - alpha) + spread(over) * alpha
    sums += 0x0080008000800080ULL
    sums = (sums + (sums >> 8 & low_bytes)) >> 8 & low_bytes
    return <uint32_t>(sums | sums >> 24)


cdef inline uint64_t spread(uint64_t pixel) noexcept nogil:
    return (pixel | pixel << 24) & 0x00FF00FF00FF00FFULL
