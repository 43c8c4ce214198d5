"""The library on AArch64 under qemu, in brief. tests/aarch64 runs the whole suite there."""

from itertools import product

import pytest

import replay
from replay import PROGRAMS
from support import aarch64, builds, cases
from support.commands import run
from test_fresh_masks import count_repeats
from test_generators import check as check_generators
from test_targets import check_engine_choice, outside_needs

BUILDS = [
    pytest.param(*build, marks=() if build == ("gcc", "-O2") else pytest.mark.full)
    for build in product(("gcc", "clang"), ("-O0", "-O2", "-Os"))
]
EVERY_BUILD = pytest.mark.parametrize(("compiler", "level"), BUILDS)


def program(name, compiler="gcc", level="-O2"):
    return aarch64.build(compiler, level).program(PROGRAMS / name)


@EVERY_BUILD
def test_every_mode_on_every_cpu(random, compiler, level):
    replayer = program("replay.c", compiler, level)
    replay.check(random, [*aarch64.emulator(), replayer], "neon")
    replay.check(random, [*aarch64.emulator(), replayer], "portable", orders=[2])
    replay.check(random, [*aarch64.emulator("no-pmull"), replayer], "auto", orders=[1])
    replay.check(random, [*aarch64.emulator("no-crypto"), replayer], "auto", orders=[2, 4])


@pytest.mark.parametrize("cpu", aarch64.CPUS)
def test_every_cpu_gets_neon(cpu):
    command = [*aarch64.emulator(cpu), program("list_engines.c")]
    check_engine_choice(command, cases.AARCH64_ENGINES, cases.AARCH64_ENGINES)


@EVERY_BUILD
def test_generators(compiler, level):
    printer = program("print_generators.c", compiler, level)
    for cpu, expected in (("crypto", ["chacha8", "aes-128-ctr"]), ("no-crypto", ["chacha8"])):
        command = [*aarch64.emulator(cpu), printer]
        assert [line.split()[0] for line in run(*command).splitlines()] == expected
        check_generators(*command)


@pytest.mark.parametrize("extension", aarch64.HWCAP)
def test_control_an_extension_that_is_announced_is_used_and_can_be_refused(extension):
    with pytest.raises(AssertionError, match=f"illegal instruction: lacks={extension}"):
        run(*aarch64.emulator(), *aarch64.refusing([extension]), program("list_engines.c"))


@pytest.mark.full
@pytest.mark.parametrize(
    ("flag", "generators"),
    [("-march=armv8-a", 1), ("-march=armv8-a+crypto", 2)],
)
def test_without_a_system_the_compilers_target_decides(tmp_path, random, flag, generators):
    build = builds.variant(
        f"aarch64-freestanding{flag}",
        compiler="aarch64-linux-gnu-gcc",
        flags=("-Os", flag),
        options={"MORETTA_HOSTED": "OFF"},
    )
    undefined, writable = outside_needs(tmp_path, "aarch64-linux-gnu-ld", build.static_library)
    assert undefined <= {"memcpy", "memset"}
    assert not writable
    printer = build.program(PROGRAMS / "print_generators.c")
    assert len(run(*aarch64.emulator(), printer).splitlines()) == generators
    replay.check(random, [*aarch64.emulator(), build.program(PROGRAMS / "replay.c")], "auto")


@pytest.mark.full
def test_memory_and_undefined_behaviour(random):
    flags = ("-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
    build = builds.variant("aarch64-sanitize", compiler="aarch64-linux-gnu-gcc", flags=flags)
    # The leak checker needs ptrace, which qemu lacks.
    emulator = ["env", "ASAN_OPTIONS=detect_leaks=0", *aarch64.emulator()]
    replay.check(random, [*emulator, build.program(PROGRAMS / "replay.c")], "neon")
    with pytest.raises(AssertionError, match="heap-buffer-overflow"):
        run(*emulator, build.program(PROGRAMS / "misuse.c", flags=["-pthread"]), "overflow")


def test_a_bare_clone_is_noticed_though_qemu_ignores_wipe_on_fork():
    printer = aarch64.build("gcc").program(PROGRAMS / "print_masks.c", flags=["-pthread"])
    printed = run(*aarch64.emulator(), printer, "fork-without-handlers", "neon", "system", "seal")
    assert count_repeats([bytes.fromhex(line) for line in printed.split()]) == 0
