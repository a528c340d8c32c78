"""Long loops on small tensors, and linear algebra."""

from typing import Any

import jax
import jax.numpy as jnp
from jax import lax

from arguments import Function, Workload, doubles, indices


def logistic_map(x: jax.Array) -> Any:
    return lax.fori_loop(0, 100_000, lambda _, y: 2.5 * y * (1 - y), jax.nn.sigmoid(x))


def pendulum(angle: jax.Array) -> Any:
    def step(_: Any, state: Any) -> Any:
        angle, speed = state
        speed += 1e-3 * (1 - jnp.sin(angle) - angle - 0.1 * speed)
        return angle + 1e-3 * speed, speed

    return lax.fori_loop(0, 50_000, step, (angle, 0 * angle))[0]


def biquad(signal: jax.Array) -> Any:
    def step(state: Any, x: jax.Array) -> Any:
        y = 0.2 * x + state[0]
        return (0.4 * x + 0.6 * y + state[1], 0.2 * x - 0.3 * y), y

    return lax.scan(step, (0 * signal[0],) * 2, signal)[1]


def linear_filter(matrix: jax.Array, signal: jax.Array) -> Any:
    return lax.scan(lambda state, x: ((matrix @ state) * 0.1 + x,) * 2, signal[0], signal)[1]


def viterbi(transitions: jax.Array, emissions: jax.Array) -> Any:
    def step(scores: jax.Array, emission: jax.Array) -> Any:
        paths = scores[:, None] + transitions
        return paths.max(0) + emission, paths.argmax(0)

    return lax.scan(step, emissions[0], emissions)[1]


def collatz(start: jax.Array) -> Any:
    def step(state: Any) -> Any:
        n, turns = state
        return jnp.where(n % 2 == 0, n // 2, 3 * n + 1), turns + 1

    def add(n: jax.Array, turns: jax.Array) -> Any:
        return lax.while_loop(lambda state: state[0] > 1, step, (n, turns))[1]

    return lax.fori_loop(1, 3000, add, start)


def histogram(bins: jax.Array) -> Any:
    return lax.fori_loop(0, len(bins), lambda at, counts: counts.at[bins[at]].add(1), jnp.zeros(100, "i4"))


def heat(rod: jax.Array) -> Any:
    return lax.fori_loop(0, 5000, lambda _, u: u.at[1:-1].add(0.2 * (u[2:] - 2 * u[1:-1] + u[:-2])), rod)


def smoothing(rod: jax.Array, taps: jax.Array) -> Any:
    return lax.fori_loop(0, 5000, lambda _, u: jnp.convolve(u, jax.nn.softmax(taps), "same") + 1e-3, rod)


def running_mean(x: jax.Array) -> Any:
    return lax.fori_loop(0, 5000, lambda _, y: x + y.cumsum() / jnp.arange(2, 2 * len(x) + 2, 2), x)


def runge_kutta(slope: Function, steps: int) -> Function:
    def step(y: jax.Array, _: None) -> Any:
        a = slope(y)
        b = slope(y + 5e-4 * a)
        c = slope(y + 5e-4 * b)
        return (y + 1e-3 / 6 * (a + 2 * b + 2 * c + slope(y + 1e-3 * c)),) * 2

    return lambda y: lax.scan(step, y, length=steps)[1]


def lorenz_96(y: jax.Array) -> Any:
    return (jnp.roll(y, -1) - jnp.roll(y, 2)) * jnp.roll(y, 1) - y + 0.5


def planets(place: jax.Array, speed: jax.Array) -> Any:
    def step(_: Any, state: Any) -> Any:
        place, speed = state
        gap = place[None] - place[:, None]
        speed += 1e-4 * (gap * lax.rsqrt((gap * gap).sum(-1, keepdims=True) + 1) ** 3).sum(1)
        return place + 1e-4 * speed, speed

    return lax.fori_loop(0, 5000, step, (place, speed))[0]


def kalman(sensors: jax.Array, readings: jax.Array) -> Any:
    outputs, states = sensors.shape

    def step(state: Any, reading: jax.Array) -> Any:
        mean, spread = 0.5 * state[0], 0.25 * state[1] + jnp.eye(states)
        gain = spread @ sensors.T @ jnp.linalg.inv(sensors @ spread @ sensors.T + jnp.eye(outputs))
        mean += gain @ (reading - sensors @ mean)
        return (mean, spread - gain @ sensors @ spread), mean

    return lax.scan(step, (jnp.zeros(states), jnp.eye(states)), readings)[1]


def forward_algorithm(transitions: jax.Array, emissions: jax.Array) -> Any:
    def step(belief: jax.Array, emission: jax.Array) -> Any:
        return (jax.nn.log_softmax(jax.nn.logsumexp(belief[:, None] + transitions, 0) + emission),) * 2

    return lax.scan(step, emissions[0], emissions)[1]


def sinkhorn(costs: jax.Array) -> Any:
    return lax.fori_loop(0, 2000, lambda _, u: 1 / (jnp.exp(costs) @ (1 / (u @ jnp.exp(costs)))), jnp.ones(len(costs)))


def running_median(signal: jax.Array) -> Any:
    def step(window: jax.Array, x: jax.Array) -> Any:
        return jnp.append(window[1:], x), jnp.sort(window)[2]

    return lax.scan(step, jnp.zeros(5), signal)[1]


def julia(start: jax.Array) -> Any:
    return jnp.abs(lax.fori_loop(0, 100_000, lambda _, z: z * z + (0.1 + 0.2j), 0.1 * start + 0j))


def on_definite(function: Function) -> Function:
    return lambda x, *rest: function(x @ x.mT / x.shape[-1] + jnp.eye(x.shape[-1], dtype=x.dtype), *rest)


LOOPS: dict[str, Workload] = {
    "logistic_map": (logistic_map, [()]),
    "pendulum": (pendulum, [()]),
    "pendulums": (pendulum, [(6,)]),
    "biquad": (biquad, [(100_000,)]),
    "biquad_stereo": (biquad, [(50_000, 2)]),
    "linear_filter": (linear_filter, [(4, 4), (20_000, 4)]),
    "viterbi": (viterbi, [(5, 5), (10_000, 5)]),
    "collatz": (collatz, [indices(1)]),
    "histogram": (histogram, [indices(100, 50_000)]),
    "heat": (heat, [(200,)]),
    "smoothing": (smoothing, [(90,), (5,)]),
    "running_mean": (running_mean, [(12,)]),
    "lorenz_96": (runge_kutta(lorenz_96, 5000), [(40,)]),
    "planets": (planets, [(9, 3), (9, 3)]),
    "kalman": (kalman, [(2, 4), (5000, 2)]),
    "forward_algorithm": (forward_algorithm, [(8, 8), (10_000, 8)]),
    "sinkhorn": (sinkhorn, [(40, 40)]),
    "running_median": (running_median, [(20_000,)]),
    "julia": (julia, [()]),
    "cholesky": (on_definite(jnp.linalg.cholesky), [(500, 500)]),
    "solve": (on_definite(jnp.linalg.solve), [(701, 701), (701, 9)]),
    "solve_f64": (on_definite(jnp.linalg.solve), [doubles(601, 601), doubles(601, 70)]),
    "inverse": (on_definite(jnp.linalg.inv), [(450, 450)]),
    "small_inverses": (on_definite(jnp.linalg.inv), [(500, 16, 16)]),
    "qr_tall": (lambda x: jnp.abs(jnp.linalg.qr(x)[0]), [(2000, 150)]),
    "eigenvalues": (on_definite(jnp.linalg.eigvalsh), [(333, 333)]),
    "singular_values": (jnp.linalg.svdvals, [(700, 210)]),
}
