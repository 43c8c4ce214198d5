"""Constant time by single steps: any key and masks give the same instructions and addresses.

This reaches the code that Valgrind cannot run: GFNI, AVX-512, VAES, VPCLMULQDQ and AArch64.
"""

import random
from dataclasses import replace

import numpy as np
import pytest

from binary.machines import Emulated, Native, machine_for
from binary.matrix import (
    ALL_BUILDS,
    ARM_BUILDS,
    ARM_GCC,
    CODE_PATH_ORDERS,
    GFNI_ENGINES,
    GFNI_PATH_ORDERS,
    MAIN_BUILDS,
    RELEASE,
    case,
)
from binary.qemu import Aarch64
from binary.reports import STEP
from binary.script import Fault, Watch
from binary.workloads import AES_AND_CLMUL, Setup, Tour, set_key


def step_through(machine, first, second):
    """Both in one process, and after the library's one-time set-up, so that addresses agree."""
    watched = [replace(call, watch=Watch.STEPS) for call in first + second]
    _, *replies = machine.run([first[0], *watched])
    traces = [np.frombuffer(reply.report, STEP) for reply in replies]
    return traces[: len(first)], traces[len(first) :]


def first_difference(machine, ours, theirs):
    common = min(len(ours), len(theirs))
    differing = np.flatnonzero(ours[:common] != theirs[:common])
    if differing.size == 0:
        return None if len(ours) == len(theirs) else "a different number of steps"
    step = differing[0]
    if ours["rip"][step] != theirs["rip"][step]:
        return f"branch at {machine.instructions[int(ours['rip'][step - 1])]}"
    return f"address at {machine.instructions[int(ours['rip'][step])]}"


def differences(machine, calls, ours, theirs):
    found = (first_difference(machine, *pair) for pair in zip(ours, theirs, strict=True))
    return [f"{what}, in {call}" for call, what in zip(calls, found, strict=True) if what]


def executed(machine, traces):
    return [machine.instructions[int(rip)] for rip in np.unique(np.concatenate(traces)["rip"])]


def stepping_cases():
    """A step costs microseconds, so only the main builds are stepped above the default order."""
    for engine in (*GFNI_ENGINES, "avx2"):
        for order in (1, 2):
            yield case(
                Native, RELEASE, engine, order, "brief", quick=(engine, order) == ("avx2", 1)
            )
    for engine in GFNI_ENGINES:
        yield case(Emulated, RELEASE, engine, 2, "whole", quick=False)
        for toolchain in ALL_BUILDS:
            for order in GFNI_PATH_ORDERS if toolchain in MAIN_BUILDS else (1, 2):
                quick = toolchain == RELEASE and order < 3
                yield case(Emulated, toolchain, engine, order, "brief", quick=quick)


@pytest.mark.parametrize(("kind", "toolchain", "engine", "order", "tour"), list(stepping_cases()))
def test_steps_do_not_depend_on_secrets(kind, toolchain, engine, order, tour):
    machine = machine_for(kind, toolchain, engine)
    tours = [Tour(Setup(engine, order), seed, seed, tour == "brief").calls for seed in (1, 2)]
    ours, theirs = step_through(machine, *tours)
    print(f"{sum(map(len, ours))} steps in {len(ours)} calls")
    assert differences(machine, tours[0], ours, theirs) == []

    instructions = executed(machine, ours)
    assert [str(each) for each in instructions if each.has_vector_addresses] == []
    if kind is Emulated:
        widest = "%zmm" if engine == "gfni-avx512" else "%ymm"
        # Above order 3 the bulk kernel is bitsliced, and GFNI serves single blocks alone.
        gfni_width = widest if order <= 3 else "mm"
        widths = {"vgf2p8mul": gfni_width, "vgf2p8affine": gfni_width}
        for name, width in (widths | {"vaesenc": widest, "vpclmul": widest}).items():
            assert any(name in each.text and width in each.text for each in instructions)


@pytest.mark.parametrize(
    ("toolchain", "order", "cpu"),
    [
        case(toolchain, order, cpu, quick=toolchain == ARM_GCC and order == 1)
        for toolchain in ARM_BUILDS
        for cpu, orders in (("crypto", CODE_PATH_ORDERS), ("no-crypto", (1, 2)))
        for order in orders
    ],
)
def test_steps_of_neon_do_not_depend_on_secrets(toolchain, order, cpu):
    machine = machine_for(Aarch64, toolchain, "neon")
    setup = Setup("neon", order, hidden_features=0 if cpu == "crypto" else AES_AND_CLMUL)
    # The portable GHASH takes addresses from the ciphertext, so there only the shares may vary.
    tours = [Tour(setup, seed if cpu == "crypto" else 1, seed).calls for seed in (1, 2)]
    ours, theirs = step_through(machine, *tours)
    assert differences(machine, tours[0], ours, theirs) == []

    instructions = executed(machine, ours)
    mnemonics = {each.text.split()[0] for each in instructions}
    assert "tbl" in mnemonics
    assert {"aese", "pmull"} & mnemonics == ({"aese", "pmull"} if cpu == "crypto" else set())
    # The time of a division depends on its operands, which these steps do not show.
    assert [str(each) for each in instructions if "div " in each.text] == []


@pytest.mark.parametrize("kind", [case(kind, quick=True) for kind in (Native, Emulated, Aarch64)])
@pytest.mark.parametrize(
    ("fault", "finding"),
    [(Fault.BRANCH, "branch"), (Fault.INDEX, "address")],
    ids=["branch", "index"],
)
def test_control_a_planted_leak_is_caught(kind, fault, finding):
    def leaky_calls(seed):
        rng = random.Random(seed)
        leaky = replace(set_key(rng.randbytes(16), rng), fault=fault)
        return [Setup(engine, 1).init(seed), leaky]

    toolchain, engine = (ARM_GCC, "neon") if kind is Aarch64 else (RELEASE, "ssse3")
    machine = machine_for(kind, toolchain, engine)
    traces = step_through(machine, leaky_calls(1), leaky_calls(2))
    (difference,) = differences(machine, leaky_calls(1), *traces)
    assert difference.startswith(finding)
    assert " in plant: " in difference
