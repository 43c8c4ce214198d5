"""Other word sizes, byte orders and x86 CPUs under qemu, and the build without a system."""

import signal
import subprocess
from functools import cache

import pytest
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

import replay
from replay import PROGRAMS
from support import builds, cases
from support.binding import constant
from support.commands import run

# Compiler prefix, emulator, word size, and whether little-endian.
CROSS_TARGETS = [
    pytest.param("arm-linux-gnueabihf", "qemu-arm", 32, True, id="arm", marks=pytest.mark.full),
    pytest.param("powerpc-linux-gnu", "qemu-ppc", 32, False, id="powerpc"),
    pytest.param("s390x-linux-gnu", "qemu-s390x", 64, False, id="s390x", marks=pytest.mark.full),
]

# The engines that each CPU model must offer, the fastest first.
X86_MODELS = {
    "qemu64": ["portable"],
    "Conroe": ["ssse3", "portable"],
    "Westmere": ["ssse3", "portable"],
    "Westmere,-aes": ["ssse3", "portable"],
    "Westmere,-pclmulqdq": ["ssse3", "portable"],
    "SandyBridge": ["ssse3", "portable"],
    "Haswell": ["avx2", "ssse3", "portable"],
    "Haswell,-aes": ["avx2", "ssse3", "portable"],
    "Haswell,-pclmulqdq": ["avx2", "ssse3", "portable"],
    "Haswell,-xsave": ["ssse3", "portable"],  # AVX2, but a system that does not save its registers
}


def check_engine_choice(command, built, available):
    refused = ["0", str(constant("E_CPU")), "none"]
    expected = [[name, *(["1", "0", name] if name in available else refused)] for name in built]
    expected.append(["auto", "1", "0", available[0]])
    assert [line.split() for line in run(*command).splitlines()] == expected


@pytest.mark.parametrize(("prefix", "emulator", "bits", "little_endian"), CROSS_TARGETS)
def test_cross_build(random, prefix, emulator, bits, little_endian):
    build = builds.variant(prefix, compiler=f"{prefix}-gcc")
    program = build.program(PROGRAMS / "replay.c", flags=["-static"])
    with program.open("rb") as file:
        elf = ELFFile(file)
        assert (elf.elfclass, elf.little_endian) == (bits, little_endian)
    replay.check(random, [emulator, program], "portable")
    lister = build.program(PROGRAMS / "list_engines.c", flags=["-static"])
    check_engine_choice([emulator, lister], ["portable"], ["portable"])


@cache
def native_program(name):
    return builds.default().program(PROGRAMS / name)


@pytest.mark.parametrize("model", X86_MODELS)
def test_x86_model_runs_only_what_it_has(random, model):
    emulator = ["qemu-x86_64", "-cpu", model]
    available = X86_MODELS[model]
    check_engine_choice([*emulator, native_program("list_engines.c")], cases.ENGINES, available)
    replay.check(random, [*emulator, native_program("replay.c")], "auto", orders=(2, 4))


@pytest.mark.parametrize(
    ("model", "extension"),
    [
        ("qemu64", "ssse3"),
        ("Haswell,-aes", "aes"),
        ("Haswell,-pclmulqdq", "pclmul"),
        ("SandyBridge", "avx2"),
    ],
)
def test_emulator_traps_what_the_model_lacks(tmp_path, model, extension):
    program = native_program("use_instruction.c")
    for cpu, status in ((model, -signal.SIGILL), ("Haswell", 0)):
        command = ["qemu-x86_64", "-cpu", cpu, program, extension]
        assert subprocess.run(command, capture_output=True, cwd=tmp_path).returncode == status


def test_replay_catches_a_wrong_digit(random):
    damaged = ["sh", "-c", f"{native_program('replay.c')} | sed '$s/0/1/'"]
    with pytest.raises(AssertionError, match="portable 0 1"):
        replay.check(random, damaged, "portable", orders=[1])


def outside_needs(folder, linker, *inputs):
    """The symbols that `inputs` leave undefined, and their sections that a program could write."""
    merged = folder / "merged.o"
    run(linker, "-r", "--whole-archive", *inputs, "-o", merged)
    with merged.open("rb") as file:
        elf = ELFFile(file)
        symbols = elf.get_section_by_name(".symtab").iter_symbols()
        undefined = {symbol.name for symbol in symbols if symbol["st_shndx"] == "SHN_UNDEF"}
        writable = {
            section.name
            for section in elf.iter_sections()
            if section["sh_flags"] & SH_FLAGS.SHF_WRITE and section["sh_size"] > 0
        }
    # Constant tables of pointers are written once, by the loader of position-independent code.
    writable = {name for name in writable if not name.startswith(".data.rel.ro")}
    return undefined - {"", "_GLOBAL_OFFSET_TABLE_"}, writable


def freestanding(prefix=""):
    return builds.variant(
        f"{prefix}freestanding",
        compiler=f"{prefix}gcc",
        flags=("-Os", "-ffreestanding", "-fno-stack-protector"),
        options={"MORETTA_HOSTED": "OFF"},
    )


@pytest.mark.parametrize("prefix", ["", "arm-linux-gnueabihf-"], ids=["native", "arm"])
def test_freestanding_build_needs_only_memcpy_and_memset(tmp_path, prefix):
    library = freestanding(prefix).static_library
    undefined, writable = outside_needs(tmp_path, f"{prefix}ld", library)
    assert undefined <= {"memcpy", "memset"}
    assert not writable


def test_freestanding_check_catches_a_call_and_a_global(tmp_path):
    source = "int count; int rand(void); int draw(void) { return count += rand(); }"
    run("gcc", "-c", "-xc", "-", "-o", tmp_path / "planted.o", input=source)
    assert outside_needs(tmp_path, "ld", tmp_path / "planted.o") == ({"rand"}, {".bss"})


def test_freestanding_build_works_but_has_no_default_source(random, engine):
    build = freestanding()
    replay.check(random, [build.program(PROGRAMS / "replay.c")], engine)
    lines = run(build.program(PROGRAMS / "list_engines.c")).splitlines()
    assert f"{engine} 1 {constant('E_RNG')} none" in lines
