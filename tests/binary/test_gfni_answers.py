"""The GFNI engines' machine code gives the right answers, whatever CPU runs the tests."""

import copy
import json
import random

import pytest

from binary import bochs
from binary.machines import Emulated, machine_for
from binary.matrix import CODE_PATH_ORDERS, GFNI_ENGINES, MAIN_BUILDS, RELEASE, case
from binary.script import Call, Function, wrong_answers
from binary.workloads import BULK_BYTES, Setup, every_mode, seal_and_open, set_key
from support import cases
from support.binding import REFRESH_EVERY_BATCH, RNG_DIRECT, Message

STATUS_OF_FLAG = {
    "ModifiedTag": "E_AUTH",
    "ZeroLengthIv": "E_IV_LENGTH",
    "BadPadding": "E_PADDING",
    "NoPadding": "E_LENGTH",
}


def emulated(toolchains, orders, quick):
    """Parametrize a test; `quick(toolchain, order)` says which cases `make test` runs."""
    return pytest.mark.parametrize(
        ("kind", "toolchain", "engine", "order"),
        [
            case(Emulated, toolchain, engine, order, quick=quick(toolchain, order))
            for toolchain in toolchains
            for engine in GFNI_ENGINES
            for order in orders
        ],
    )


def affordable(toolchain, order):
    return order < 31 if toolchain == RELEASE else order == 2


@emulated(MAIN_BUILDS, cases.ORDERS, quick=affordable)
def test_standard_examples(kind, toolchain, engine, order):
    calls = [Setup(engine, order).init(seed=1), Call(Function.SELFTEST)]
    machine_for(kind, toolchain, engine).run(calls)


@emulated(MAIN_BUILDS, cases.ORDERS, quick=affordable)
def test_every_mode_and_key_size(kind, toolchain, engine, order):
    rng = random.Random(f"{toolchain} {engine} {order}")
    # An emulated block costs the square of the order, so high orders get one, shorter, bulk text.
    bulk_key_lengths = cases.KEY_LENGTHS if order <= 3 else [rng.choice(cases.KEY_LENGTHS)]
    calls = [Setup(engine, order).init(rng.getrandbits(64))]
    for key_len in cases.KEY_LENGTHS:
        key = rng.randbytes(key_len)
        calls.append(set_key(key, rng, share_count=rng.randint(1, 5)))
        calls += every_mode(key, rng.randint(1, 47), rng)
        if key_len in bulk_key_lengths:
            calls += every_mode(key, BULK_BYTES if order <= 3 else BULK_BYTES // 2, rng)
    machine_for(kind, toolchain, engine).run(calls)


@emulated(MAIN_BUILDS, CODE_PATH_ORDERS, quick=lambda t, order: t == RELEASE and order <= 2)
def test_seeded_cases(kind, toolchain, engine, order):
    rng = random.Random(f"{toolchain} {engine} {order}")
    calls = []
    for flags in (0, RNG_DIRECT, REFRESH_EVERY_BATCH):
        calls.append(Setup(engine, order, flags).init(rng.getrandbits(64)))
        for mode in cases.MODES * 3:
            key = rng.randbytes(rng.choice(cases.KEY_LENGTHS))
            message, text = cases.message_and_text(rng, mode, max_blocks=128)
            calls += [set_key(key, rng), *seal_and_open(key, text, message)]
    machine_for(kind, toolchain, engine).run(calls)


def wycheproof_calls(mode, test, rng):
    key, iv, aad, text, sealed, tag = (
        bytes.fromhex(test.get(name, "")) for name in ("key", "iv", "aad", "msg", "ct", "tag")
    )
    if "InvalidKeySize" in test["flags"]:
        return [Call(Function.SET_KEY, key, key_len=len(key), count=1, status="E_KEY_LENGTH")]
    if mode == "CMAC":
        aad, text = text, b""
    message = Message(mode, iv, aad, "PAD_PKCS7" if mode == "CBC" else "PAD_NONE", len(tag))
    if test["result"] != "valid":
        status = STATUS_OF_FLAG[test["flags"][0]]
        return [set_key(key, rng), Call(Function.OPEN, sealed + tag, message, status=status)]
    return [
        set_key(key, rng),
        Call(Function.SEAL, text, message, out=sealed + tag),
        Call(Function.OPEN, sealed + tag, message, out=text),
    ]


def run_wycheproof(shared, machine, setup, stride):
    rng = random.Random(str(setup))
    calls = [setup.init(rng.getrandbits(64))]
    for mode, name in (("GCM", "gcm"), ("CBC", "cbc_pkcs5"), ("CMAC", "cmac")):
        document = json.loads((shared / f"vectors/wycheproof/aes_{name}_test.json").read_text())
        tests = [test for group in document["testGroups"] for test in group["tests"]]
        assert len(tests) == document["numberOfTests"]
        for test in tests[rng.randrange(stride) :: stride]:
            calls += wycheproof_calls(mode, test, rng)
    machine.run(calls)


@emulated(
    MAIN_BUILDS, (1, 2, 3, 7), quick=lambda toolchain, order: toolchain == RELEASE and order == 2
)
def test_all_of_wycheproof(shared, kind, toolchain, engine, order):
    run_wycheproof(shared, machine_for(kind, toolchain, engine), Setup(engine, order), stride=1)


@emulated([RELEASE], (1, 3, 7, 31), quick=affordable)
def test_a_sample_of_wycheproof(shared, kind, toolchain, engine, order):
    run_wycheproof(shared, machine_for(kind, toolchain, engine), Setup(engine, order), stride=20)


@pytest.mark.parametrize("engine", GFNI_ENGINES)
def test_control_a_planted_fault_in_the_emulated_code_is_caught(engine):
    machine = copy.copy(machine_for(Emulated, RELEASE, engine))
    machine.image = bochs.change_affine_constants(machine.image, machine.instructions, 0x10)
    rng = random.Random(1)
    key = rng.randbytes(16)
    messages = every_mode(key, 100, rng)
    calls = [Setup(engine, 2).init(seed=1), set_key(key, rng), *messages]
    assert len(wrong_answers(calls, machine.replies(calls))) == len(messages)
