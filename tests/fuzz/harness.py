"""Feeds a parser damaged inputs, with a cap on memory and on processor time."""

import random
import resource
import signal
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tests.fuzz.mutations import damaged

SECONDS, MEMORY = 10, 2 << 30


@dataclass
class Parser:
    name: str
    samples: list
    """Sound inputs."""
    read: Callable
    """It gives a result, or raises `refusal`."""
    refusal: type | tuple = ()
    located: Callable = str
    """Whether a refusal says enough."""
    inputs: int = 60
    damage: Callable = damaged


class Hang(BaseException):
    pass


def _give_up(*_):
    raise Hang(f"It took more than {SECONDS} s of processor time.")


def cap_memory():
    """Beyond what the process has mapped by now, which depends on the machine's cores."""
    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (mapped + MEMORY, resource.getrlimit(resource.RLIMIT_AS)[1]))


def fault_of(parser, given, may_refuse=True):
    """The exception that is neither a result nor a located refusal, if there is one."""
    before = signal.signal(signal.SIGPROF, _give_up)
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        parser.read(given)
    except parser.refusal as refusal:
        return None if may_refuse and parser.located(refusal) else refusal
    except (Exception, Hang) as fault:
        return fault
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
    return None


def faults(parser, numbers):
    """The first at each place in the code, with its input's number. Number 0 is a sample as it is."""
    seen = set()
    for number in numbers:
        chance = random.Random(f"{parser.name} {number}")
        sample = chance.choice(parser.samples)
        given = parser.damage(chance, sample) if number else sample
        if fault := fault_of(parser, given, may_refuse=bool(number)):
            last = traceback.extract_tb(fault.__traceback__)[-1]
            if (
                place := (type(fault), *((last.filename, last.lineno) * (type(fault) is not Hang)))
            ) not in seen:
                seen.add(place)
                yield number, given, fault
