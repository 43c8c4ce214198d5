"""Each check of this folder catches a fault."""

import pytest

from moretta.lab.bundle import Build

from . import images, stack, workload
from .boards import BOARDS
from .call_graph import CallGraph
from .sizes import AES_128

SOURCE_FRAME = 24  # of the driver's random source, which the call graph leaves out


def planted(folder, *changes, board="cortex-m4", build=None):
    def edit(text):
        for old, new in changes:
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        return text

    build = build or Build(BOARDS[board].target, 1, **AES_128)
    return images.from_bundle(folder, BOARDS[board], build, edit=edit)


NO_WIPING = ("moretta_wipe_stack(ctx->stack_used +", "(void)(")


def test_a_wrong_answer_and_a_trusted_stuck_source(tmp_path):
    image = planted(tmp_path, ("0x11b", "0x11d"), ("return stuck;", "return stuck > 1;"))
    with pytest.raises(AssertionError, match="wrong output"):
        workload.check_answers(image)
    with pytest.raises(AssertionError, match="E_SELFTEST"):
        workload.check_selftest(image)
    script = workload.Script()
    script.source("stuck")
    script.init(status="E_RNG")
    with pytest.raises(AssertionError, match="status='OK'"):
        script.run(image)


@pytest.mark.parametrize(
    ("board", "build"),
    [
        ("cortex-m4", None),
        pytest.param("cortex-m4", Build("cortex-m4", 3), marks=pytest.mark.full),
        pytest.param("atmega1284p", Build("avr", 3), marks=pytest.mark.full),
        pytest.param("riscv32", Build("riscv32", 2), marks=pytest.mark.full),
    ],
)
def test_without_wiping_the_high_water_mark_meets_the_call_graph(tmp_path, board, build):
    """Wiping goes deeper than all else, so only this shows how deep the rest goes."""
    image = planted(tmp_path, NO_WIPING, board=board, build=build)
    runs, graph = workload.check_answers(image), CallGraph(image)
    with pytest.raises(AssertionError, match=r"not wiped|left on the stack"):
        stack.check_measured(runs)
    for call in {result.call.name for result in runs[0]} - {"source"}:
        used = max(result.stack.used for result in runs[0] if result.call.name == call)
        depth = graph.depth(stack.symbol(image, call))
        assert used <= depth + SOURCE_FRAME, call
        if call in ("set_key", "encrypt_blocks"):
            assert used >= 0.8 * depth, call


def test_a_deep_frame_on_a_path_that_no_test_takes(tmp_path):
    deep = """static NOINLINE bool deep(size_t k) { volatile bool x[600]; x[k] = 0; return x[k]; }
    static void generate("""
    rarely = "if (masks->capacity == 1 && deep(before)) { return false; } generate(masks);"
    image = planted(tmp_path, ("static void generate(", deep), ("generate(masks);", rarely))
    runs = workload.check_answers(image)
    stack.check_measured(runs)
    with pytest.raises(AssertionError, match="beyond the bound"):
        stack.check_computed(image, runs[0])


def test_the_call_graph_follows_pointers_into_the_assembly(tmp_path):
    image = planted(tmp_path)
    graph, reached = CallGraph(image), {"moretta_set_key", "moretta_encrypt_blocks"}
    while (
        more := {callee for f in map(graph.function, reached) for callee in f.calls | f.tail_calls}
        - reached
    ):
        reached |= more
    assert {"moretta_aes_encrypt_round_3", "moretta_aes_invert", "moretta_chacha8_fill"} <= reached
    assert graph.function("moretta_aes_invert").frame >= 9 * 4
