"""Shares a playtest's games among worker processes."""

import gc
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from multiprocessing.connection import Connection, wait
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from game import garbage_collector
from game.author.playtest.coverage import Phrases
from game.author.playtest.foe_cache import FoeCache
from game.author.playtest.random_game import Run, play_one
from game.author.playtest.statistics import Statistics
from game.author.playtest.steering.explorer import Explorer
from game.content.tables import ruleset
from game.engine.party.hero import Hero
from game.engine.state import World
from game.platform.desktop import use_files
from game.rules.dice import Dice, DiceRoller
from game.rules.switches import Switches
from game.story import steps
from game.story.scenario import Scenario

SEEDS = 10**9
_BATCHES_PER_WORKER, _MAX_BATCH = 20, 25
_STEER = range(-1, 0)  # This batch stands for the steered games. It is the longest, so it goes first.
_DETERMINISTIC = (
    steps.Say,
    steps.Break,
    steps.Goto,
    steps.Jump,
    steps.If,
    steps.Set,
    steps.Call,
    steps.Return,
)


class Playtest(Struct, frozen=True):
    """What to test. A game's hero and seed depend only on its number, not on which worker plays it."""

    scenario: Scenario
    heroes: tuple[Hero, ...]
    switches: Switches
    seed: int
    runs: int
    steered: int = 0  # the most games that steer, besides those
    with_pasts: bool = True  # whether those may give a hero marks from other adventures

    def world(self, hero: Hero) -> World:
        return World(self.scenario, ruleset(hero.rules, self.switches.for_story(self.scenario.style)))


class WorkerLost(Exception):
    """A worker process was killed, or could not start."""


class _Tester:
    def __init__(self, playtest: Playtest) -> None:
        self.playtest, self.totals = playtest, Statistics()
        self.worlds = [playtest.world(hero) for hero in playtest.heroes]
        self.foes = list(map(FoeCache, self.worlds, playtest.heroes))
        self.always_stuck: dict[int, Run] = {}
        self.phrases = Phrases(playtest.scenario)
        self.totals.told = self.phrases.told

    def steer(self) -> None:
        """Play all of the steered games. They learn from one another, so one process has them all."""
        playtest = self.playtest
        explorer = Explorer(self.worlds, playtest.heroes, self.foes, playtest.seed, playtest.with_pasts)
        self.totals.steered = explorer.play(playtest.steered)
        self.totals.told |= explorer.phrases.told

    def play(self, number: int) -> None:
        heroes = self.playtest.heroes
        who, seed = number % len(heroes), DiceRoller(Dice(self.playtest.seed, drawn=number)).draw(SEEDS)
        if who in self.always_stuck:
            self.totals.add(replace(self.always_stuck[who], seed=seed), who)
            return
        run = play_one(self.worlds[who], heroes[who], seed, self.foes[who], self.phrases)
        self.totals.add(run, who)
        # An endless loop is slow to find. If no choice or luck came before it, every game would repeat it.
        scenes = self.playtest.scenario.scenes
        if run.fault and all(isinstance(scenes[key].steps[at], _DETERMINISTIC) for key, at in run.ran):
            self.always_stuck[who] = run


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(
    playtest: Playtest, jobs: int = 1, advance: Callable[[int], object] = lambda _: None
) -> tuple[Statistics, float]:
    """Play every game, and return the totals and the seconds taken once all workers had the story.

    `advance` is called with the size of each finished batch. If a worker dies, `WorkerLost` is raised.
    """
    if (jobs := min(jobs, playtest.runs)) > 1:
        try:
            with _start_workers(jobs) as connections:
                return _share_out(playtest, connections, advance)
        except (EOFError, OSError) as error:
            raise WorkerLost("A playtest process was lost, or could not start. Try fewer --jobs.") from error
    tester, began = _Tester(playtest), time.perf_counter()
    for number in range(playtest.runs):
        tester.play(number)
        advance(1)
    if playtest.steered:
        tester.steer()
        advance(playtest.steered)
    return tester.totals, time.perf_counter() - began


def _share_out(
    playtest: Playtest, connections: list[Connection], advance: Callable[[int], object]
) -> tuple[Statistics, float]:
    numbers = range(playtest.runs)
    size = max(1, min(_MAX_BATCH, playtest.runs // (len(connections) * _BATCHES_PER_WORKER)))
    batches = chain(
        [_STEER] * bool(playtest.steered), (numbers[first : first + size] for first in numbers[::size])
    )
    packed, totals, busy = pickle.dumps(playtest), Statistics(), set(connections)
    for connection in connections:
        connection.send_bytes(packed)
    for connection in connections:
        connection.poll(None)
    began = time.perf_counter()
    while busy:
        for connection in cast(list[Connection], wait(busy)):
            match connection.recv():
                case int(played):
                    advance(played)
                    connection.send(next(batches, None))
                case Statistics() as theirs:
                    totals.merge(theirs)
                    busy.remove(connection)
                case crash:
                    raise RuntimeError(crash)
    return totals, time.perf_counter() - began


def _work(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A closed connection means that the parent process has gone.
    with suppress(EOFError, ConnectionError):
        use_files()
        garbage_collector.relax()
        with garbage_collector.paused():
            playtest = connection.recv()
            gc.freeze()
        try:
            tester = _Tester(playtest)
            connection.send(0)
            while batch := connection.recv():
                if batch == _STEER:
                    tester.steer()
                for number in () if batch == _STEER else batch:
                    tester.play(number)
                connection.send(playtest.steered if batch == _STEER else len(batch))
            connection.send(tester.totals)
        except Exception:
            connection.send(traceback.format_exc())


@contextmanager
def _start_workers(jobs: int) -> Iterator[list[Connection]]:
    spawn = multiprocessing.get_context("spawn")  # This is the only start method that every platform has.
    connections: list[Any] = []  # The type is Any because Windows has its own connection class.
    workers = []
    try:
        for _ in range(jobs):
            ours, theirs = spawn.Pipe()
            connections.append(ours)
            with theirs, _ignoring_interrupts():
                worker = spawn.Process(target=_work, args=(theirs,), daemon=True)
                worker.start()
                workers.append(worker)
        yield connections
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()
        for connection in connections:
            connection.close()


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """Ignore Ctrl+C inside the block. A worker inherits this, so it prints no traceback while it starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
