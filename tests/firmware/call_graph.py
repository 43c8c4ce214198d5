"""The deepest that the stack can get, from the machine code of a bundle that gcc compiled.

Calls come from the disassembly. A frame's size is what -fstack-usage says, or for assembly and the
compiler's own routines, the sum of all that they push. A call through a pointer may reach any
function in a table of the kind that its source line names, or that step of any mode."""

import re
from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass, field

from elftools.elf.elffile import ELFFile

from support.commands import run

ASSEMBLY = "the routines of the assembly engine"
# What a line with a call through a pointer holds, and the tables that the pointer may come from.
# The random source is the caller's, and so is its stack.
POINTERS = {
    r"mode->": r"moretta_mode_",
    r"->run\(": r"moretta_aes_|scheme_kernel",
    r"cipher->": r"moretta_aes$|scheme_cipher",
    r"generator->": r"moretta_generator_",
    r"field->": r"moretta_ghash_",
    r"layer\(|IN_FRAME\(": ASSEMBLY,
    r"->source\(": r"$^",
    r"\? \w+ : \w+\)\(|\? \w+\(": r"$^",
}
CALLS = {"bl", "call", "rcall", "jal", "blx", "icall", "jalr"}
JUMPS_THROUGH_POINTERS = {"bx", "ijmp", "jr"}
JUMPS = re.compile(r"(?:b[a-z]{0,2}(?:\.[nw])?|cbn?z|br..|r?jmp|jr?)$")
WIPER = "moretta_wipe_stack"


@dataclass
class Function:
    frame: int = 0
    calls: set[str] = field(default_factory=set)
    tail_calls: set[str] = field(default_factory=set)  # made once the frame is given back


class CallGraph:
    def __init__(self, image):
        folder = image.elf.parent
        self._source = (folder / "moretta.c").read_text().splitlines()
        self._frames = _compiled_frames(folder / "moretta.c.su")
        self._return_bytes = 2 if image.board.target == "avr" else 0
        listing = run(f"{image.board.prefix}objdump", "-d", "--no-show-raw-insn", image.elf)
        with image.elf.open("rb") as file:
            elf = ELFFile(file)
            self._tables, self._lines = _tables(elf), _lines(elf)
            self._bodies, self._starts = _bodies(elf, listing)
            self._steps = _offsets(elf, "moretta_mode_steps")
        self._tables[ASSEMBLY] = {
            index: name
            for index, name in enumerate(self._bodies)
            if name.startswith("moretta_aes_") and name.partition(".")[0] not in self._frames
        }
        self._functions = {}

    def function(self, name):
        if name not in self._functions:
            self._functions[name] = self._read(name)
        return self._functions[name]

    def depth(self, name, without=None, path=()):
        """The most that a call of `name` takes, apart from what it takes to call `without`."""
        if name == without:
            return 0
        assert name not in path, f"recursion: {(*path, name)}"
        function, path = self.function(name), (*path, name)
        below = [self.depth(callee, without, path) for callee in function.calls]
        after = [self.depth(callee, without, path) for callee in function.tail_calls]
        return max(function.frame + max(below, default=0), *after, 0)

    def above_wiper(self, name):
        """The least that lies above the wiper's frame in a call of `name`. None if it has none."""
        if name == WIPER:
            return 0
        function = self.function(name)
        steps = [(function.frame, callee) for callee in function.calls]
        steps += [(0, callee) for callee in function.tail_calls]
        ends = ((frame, self.above_wiper(callee)) for frame, callee in steps)
        return min((frame + rest for frame, rest in ends if rest is not None), default=None)

    def _read(self, name):
        frame = self._frames.get(name.partition(".")[0])
        function, pushed, body = Function(), self._return_bytes, self._bodies[name]
        y_is_frame = "out\t0x3d, r28" in body  # else an AVR's Y points at data
        for address, mnemonic, operands in re.findall(r"^ *(\w+):\t(\S+)\t?(.*)", body, re.M):
            pushed += _pushes(mnemonic, operands, y_is_frame)
            named = re.search(r"(\w+) <.+>", operands)
            is_call = mnemonic in CALLS
            if named and (is_call or JUMPS.match(mnemonic)):
                targets = {_at(self._starts, int(named[1], 16))} - {name}
                pushed += self._return_bytes * (is_call and not targets)
            elif is_call or (mnemonic in JUMPS_THROUGH_POINTERS and frame is not None):
                assert frame is not None, f"a call through a pointer in {name}, which is not C"
                is_return = operands == "lr"
                targets = set() if is_return else self._targets(name, int(address, 16), is_call)
            else:
                continue
            (function.calls if is_call or frame is None else function.tail_calls).update(targets)
        below_pointer = max(map(int, re.findall(r"\[sp, #-(\d+)\](?!!)", body)), default=0)
        function.frame = pushed + below_pointer if frame is None else frame
        return function

    def _targets(self, name, address, is_call):
        line = _at(self._lines, address)
        text = " ".join(self._source[line - 2 : line + 1])
        statement = self._source[line - 1]
        kinds = [tables for pattern, tables in POINTERS.items() if re.search(pattern, statement)]
        assert kinds or not is_call, f"{name} calls through an unknown pointer: {statement}"
        chosen = " ".join(re.findall(r"\? \w+ : [\w>-]+\)\(", text))
        steps = {self._steps[step] for step in re.findall(r"mode->(\w+)", statement)}
        return {word for word in re.findall(r"\w+", chosen) if word in self._bodies} | {
            function
            for table, functions in self._tables.items()
            if any(re.match(kind, table) for kind in kinds)
            for offset, function in functions.items()
            if offset in steps or not steps
        }


def _compiled_frames(path):
    """By the function's name in the source: the largest of its clones."""
    frames = defaultdict(int)
    for name, size, kind in re.findall(r"(\w+)[\w.]*\t(\d+)\t(\S+)", path.read_text()):
        assert kind != "dynamic", f"the frame of {name} has no bound"
        frames[name] = max(frames[name], int(size))
    return dict(frames)


def _pushes(mnemonic, operands, y_is_frame):
    """How many bytes an instruction may take from the stack."""
    if mnemonic == "push" and "{" not in operands:
        return 1
    if mnemonic.startswith("push") or (mnemonic.startswith("stm") and operands.startswith("sp!,")):
        return 4 * len(operands.partition("{")[2].split(","))
    forms = (r"subw?(?:\.w)? sp, (?:sp, )?#(\d+)", r"str.* \[sp, #-(\d+)\]!")
    forms += (r"addi? sp,sp,-(\d+)",) + (r"(?:sbiw|subi) r28, (0x\w+)",) * y_is_frame
    found = (re.match(form, f"{mnemonic} {operands}") for form in forms)
    return sum(int(match[1], 0) for match in found if match)


def _bodies(elf, listing):
    """Each function's text, and where each begins. libgcc's local labels begin none."""
    labels = {
        symbol.name
        for symbol in elf.get_section_by_name(".symtab").iter_symbols()
        if (symbol["st_info"]["type"], symbol["st_info"]["bind"]) == ("STT_NOTYPE", "STB_LOCAL")
    }
    bodies, starts = defaultdict(str), []
    for address, name, text in re.findall(r"^(\w+) <(.+)>:\n((?:.+\n)*)", listing, re.MULTILINE):
        if name not in labels or not starts:
            starts.append((int(address, 16), name))
        bodies[starts[-1][1]] += text
    return dict(bodies), starts


def _at(rows, address):
    """The value of the last row that begins at or before `address`."""
    return rows[bisect(rows, address, key=lambda row: row[0]) - 1][1]


def _unit(elf):
    units = elf.get_dwarf_info(relocate_dwarf_sections=False).iter_CUs()
    return next(unit for unit in units if unit.get_top_DIE().get_full_path().endswith("/moretta.c"))


def _offsets(elf, struct):
    """Of each field. DWARF 2 writes one as an operator and a number, here of one byte."""

    def name(entry):
        return (
            entry.attributes["DW_AT_name"].value.decode()
            if "DW_AT_name" in entry.attributes
            else ""
        )

    return {
        name(member): member.attributes["DW_AT_data_member_location"].value[1]
        for entry in _unit(elf).get_top_DIE().iter_children()
        if entry.tag == "DW_TAG_structure_type" and name(entry) == struct
        for member in entry.iter_children()
    }


def _lines(elf):
    """Addresses in order, each with the line of moretta.c that begins there."""
    unit, rows, sequence = _unit(elf), [], []
    for entry in unit.dwarfinfo.line_program_for_CU(unit).get_entries():
        if entry.state and entry.state.end_sequence:
            rows += sequence if sequence[0][0] else []  # what the linker dropped lies at 0
            sequence = []
        elif entry.state:
            sequence.append((entry.state.address, entry.state.line))
    return sorted(rows, key=lambda row: row[0])


def _tables(elf):
    """The functions that each constant object points to, by their offsets in it."""
    symbols = list(elf.get_section_by_name(".symtab").iter_symbols())
    is_avr = elf["e_machine"] == "EM_AVR"
    width = 2 if is_avr else 4
    pointers = {
        symbol["st_value"] >> is_avr: symbol.name
        for symbol in symbols
        if symbol["st_info"]["type"] == "STT_FUNC"
    }
    tables = {}
    for symbol in symbols:
        if symbol["st_info"]["type"] == "STT_OBJECT" and symbol.name.startswith(
            ("moretta_", "scheme_")
        ):
            section = elf.get_section(symbol["st_shndx"])
            data = section.data()[symbol["st_value"] - section["sh_addr"] :][: symbol["st_size"]]
            starts = range(0, len(data), 1 if is_avr else width)
            words = {at: int.from_bytes(data[at : at + width], "little") for at in starts}
            tables[symbol.name] = {at: pointers[w] for at, w in words.items() if w in pointers}
    return tables
