"""ThreeFry-2x32 and Philox-4x32 (Salmon et al., SC 2011), and where XLA puts their words in a tensor."""

import math

import numpy as np

from .tensor import Array, Shape, array

WORD = 1 << 32


def words(value: int, count: int) -> list[int]:
    return [value // WORD**i % WORD for i in range(count)]


def three_fry_block(key: int, counter: int) -> list[int]:
    keys = words(key, 2)
    keys.append(keys[0] ^ keys[1] ^ 0x1BD11BDA)
    x, y = ((word + k) % WORD for word, k in zip(words(counter, 2), keys, strict=False))
    for done in range(1, 21):
        rotation = (13, 15, 26, 6, 17, 29, 16, 24)[(done - 1) % 8]
        x = (x + y) % WORD
        y = (y << rotation | y >> 32 - rotation) % WORD ^ x
        if done % 4 == 0:
            s = done // 4
            x, y = (x + keys[s % 3]) % WORD, (y + keys[(s + 1) % 3] + s) % WORD
    return [x, y]


def philox_block(key: int, counter: int) -> list[int]:
    (k0, k1), (a, b, c, d) = words(key, 2), words(counter, 4)
    for _ in range(10):
        (high0, low0), (high1, low1) = divmod(a * 0xD2511F53, WORD), divmod(c * 0xCD9E8D57, WORD)
        a, b, c, d = high1 ^ b ^ k0, low1, high0 ^ d ^ k1, low0
        k0, k1 = (k0 + 0x9E3779B9) % WORD, (k1 + 0xBB67AE85) % WORD
    return [a, b, c, d]


def in_order(blocks: list[list[int]], shape: Shape, bits: int) -> Array:
    """A 64-bit element takes two words, the low one first; any other the low bits of one."""
    stream = array(blocks).ravel()
    values = stream[::2] + stream[1::2] * WORD if bits == 64 else stream % (1 << bits)
    return values[: math.prod(shape)].reshape(shape)


def three_fry(state: list[int], shape: Shape, bits: int) -> tuple[list[int], Array]:
    """The next state and the output. A block's two words go to neighbours in the first even or largest dimension."""
    key, counter = state
    if bits == 64 or not shape:
        count = math.prod(shape)
        return [key, counter + count], in_order([three_fry_block(key, counter + i) for i in range(count)], shape, bits)
    axis = next((d for d, size in enumerate(shape) if size % 2 == 0), shape.index(max(shape)))
    halved = [(size + 1) // 2 if d == axis else size for d, size in enumerate(shape)]
    output = np.zeros(shape, object)
    for index in np.ndindex(*shape):
        block = int(np.ravel_multi_index([i // 2 if d == axis else i for d, i in enumerate(index)], halved))
        output[index] = three_fry_block(key, counter + block)[index[axis] % 2] % (1 << bits)
    return [key, counter + math.prod(halved)], output


def philox(state: list[int], shape: Shape, bits: int) -> tuple[list[int], Array]:
    """The next state and the output. Without a third word, the key is also the counter's high half."""
    key, low, high = (*state, state[0])[:3]
    counter, count = high * WORD**2 + low, math.ceil(math.prod(shape) / (2 if bits == 64 else 4))
    high, low = divmod(counter + count, WORD**2)
    output = in_order([philox_block(key, counter + i) for i in range(count)], shape, bits)
    return [key, low, high][: len(state)], output
