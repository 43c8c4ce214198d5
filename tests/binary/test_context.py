"""Between calls, nothing in a context depends on the key without being masked, in any form."""

import random
from dataclasses import replace
from itertools import chain, count
from types import SimpleNamespace

import numpy as np
import pytest

from binary.aes_internals import xor
from binary.machines import Emulated, Native, machine_for
from binary.matrix import GFNI_ENGINES, OTHER_ENGINES, RELEASE, case
from binary.script import Fault, Function, Watch
from binary.workloads import Setup, Tour

MASKINGS = 4  # of each key, so that a uniform byte looks unmasked with probability 2**-48
KEY_SEEDS = (1, 2)


def constant_bytes(runs):
    """After each call, the contexts' memory, and which of its bytes no masking changed."""
    for replies in zip(*runs, strict=True):
        memory = np.array([np.frombuffer(reply.context_memory, "u1") for reply in replies])
        yield memory[0], (memory == memory[0]).all(axis=0)


def streamed_bytes(calls):
    """What a context may keep in the clear during a message: its text, and so its keystream."""
    updates = [call for call in calls if call.function == Function.UPDATE]
    keystreams = (xor(call.data, call.out) for call in updates if len(call.data) == len(call.out))
    return b"".join([*(call.data + call.out for call in updates), *keystreams])


def unmasked_bytes(machine, calls_for):
    """Where a byte that is not public follows from the key alone."""
    ours, theirs = ([calls_for(key, f"{key} {n}") for n in range(MASKINGS)] for key in KEY_SEEDS)
    public = set(zip(streamed_bytes(ours[0]), streamed_bytes(theirs[0]), strict=True))
    # The keys take turns, or a byte that grows with time, as the process ID does, could pass
    # for one that follows the key.
    turns = chain.from_iterable(zip(ours, theirs, strict=True))
    runs = [machine.run(calls, Watch.RESIDUE) for calls in turns]
    findings = []
    for call, (a, a_constant), (b, b_constant) in zip(
        ours[0], constant_bytes(runs[::2]), constant_bytes(runs[1::2]), strict=True
    ):
        offsets = np.flatnonzero(a_constant & b_constant & (a != b)).tolist()
        if secret := [at for at in offsets if (a[at], b[at]) not in public]:
            findings.append(f"after {call}: {len(secret)} bytes from offset {secret[0]}")
    return findings


@pytest.mark.parametrize(
    ("kind", "engine"),
    [
        *(case(Native, engine, quick=True) for engine in OTHER_ENGINES),
        *(case(Emulated, engine, quick=True) for engine in GFNI_ENGINES),
    ],
)
def test_contexts_hold_secrets_only_as_shares(kind, engine):
    def calls_for(key_seed, mask_seed):
        return Tour(Setup(engine, 1), key_seed, mask_seed).calls

    assert unmasked_bytes(machine_for(kind, RELEASE, engine), calls_for) == []


def test_control_a_planted_secret_is_caught():
    def calls_for(key_seed, mask_seed):
        init, set_key, encrypt = Tour(Setup("portable", 1), key_seed, mask_seed).calls[:3]
        secret = random.Random(key_seed).randbytes(4)
        return [init, set_key, replace(encrypt, fault=Fault.CONTEXT, leftover=secret)]

    (finding,) = unmasked_bytes(machine_for(Native, RELEASE, "portable"), calls_for)
    assert finding.startswith("after encrypt_blocks of 16 bytes: 4 bytes")


@pytest.mark.parametrize("start", range(2 * MASKINGS))
def test_a_counter_that_carries_between_runs_is_no_secret(start):
    machine, ticks = machine_for(Native, RELEASE, "portable"), count(start)

    def run(calls, watch):
        high_byte = bytes([next(ticks) // (2 * MASKINGS)])
        return [replace(reply, context_memory=high_byte) for reply in machine.run(calls, watch)]

    def calls_for(key_seed, mask_seed):
        return Tour(Setup("portable", 1), key_seed, mask_seed).calls[:1]

    assert unmasked_bytes(SimpleNamespace(run=run), calls_for) == []
