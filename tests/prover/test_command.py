"""`moretta-lab prove`, as a user runs it."""

import json
import subprocess
import sys

import pytest

from moretta.circuits.prover import finalists, two_shares
from support import cases
from support.paths import ROOT

NOTIONS = ("probing", "ni", "sni", "pini")
OF_FINALISTS = {*finalists.BOOLEAN, finalists.PRODUCT, finalists.CONVERSION, *two_shares.SOUND}


def prove(*arguments):
    command = [sys.executable, "-m", "moretta.lab", "prove", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def as_json(*arguments, status=0):
    done = prove(*arguments, "--json")
    assert done.returncode == status, done.stderr
    result = json.loads(done.stdout)
    assert result["secure"] == (status == 0)
    return result


def check_all_is_proved(result, orders):
    for order in orders:
        verdicts = {g["name"]: g for g in result["gadgets"] if g["order"] == order}
        assert {"ghash-product", "import-key", "inverse-sbox-shuffle.norm"} < verdicts.keys()
        for verdict in verdicts.values():
            assert all(verdict[notion] for notion in verdict["claims"])
            if verdict["name"] not in OF_FINALISTS:
                assert "sni" in verdict["claims"]
                assert (verdict["theorem"] is None) == (order in (1, 2, 3, 4))
        engines = [c["name"] for c in result["compositions"] if c["order"] == order and c["secure"]]
        assert set(engines) >= {*cases.ENGINES, "neon"}
        if order not in (3, 4):  # which "every higher order" covers
            assert set(engines) >= {*cases.FINALISTS, *finalists.WORD_GADGETS}


def test_everything_at_the_default_order():
    check_all_is_proved(as_json("--order", 2), [2])


@pytest.mark.full
def test_everything_above_the_orders_checked():
    result = as_json("--order", 31)
    check_all_is_proved(result, [31])
    for title in result["theorems"]:
        assert f"## {title}" in (ROOT / "docs" / "masking.md").read_text()
    assert len(result["theorems"]) == 6


@pytest.mark.full
def test_everything_at_every_order():
    check_all_is_proved(as_json(), [1, 2, 3, 4, None])


def test_isw_is_sni_but_not_pini_up_to_order_5():
    *checked, beyond = as_json("isw")["gadgets"]
    assert [verdict["order"] for verdict in checked] == [1, 2, 3, 4, 5]
    for verdict in checked:
        assert [verdict[notion] for notion in NOTIONS] == [True, True, True, False]
        assert verdict["attacks"]["pini"]["needs"] == {"a": [0], "b": [1]}
    assert (beyond["order"], beyond["theorem"], beyond["pini"]) == (None, "Theorem 1", None)


def test_a_circuit_comes_with_its_composition_and_theorems():
    done = prove("sbox-gfni")
    assert done.returncode == 0
    for words in (
        "sbox-gfni.quotient-0",
        "1-4 and above",
        "Theorem 1 of",
        "Theorem 2 of",
        "Proved",
    ):
        assert words in done.stdout


@pytest.mark.parametrize(
    ("flaw", "notion", "probes_by_order"),
    [
        ("dropped-refresh", "probing", [1, 2, 2, 3]),
        ("reused-random", "probing", [0, 1, 2, 3]),
        ("regrouped-sum", "probing", [1, 2, 3, 4]),
        # Coron, Prouff, Rivain and Roche: ceil(d / 2) + 1 probes.
        ("chain-refresh", "probing", [0, 2, 3, 3]),
        ("bare-unmask", "ni", [0, 0, 1, 1]),
    ],
)
def test_a_planted_flaw_is_found(flaw, notion, probes_by_order):
    attacks = [verdict["attacks"].get(notion) for verdict in as_json(flaw, status=1)["gadgets"]]
    assert [len(attack["probes"]) if attack else 0 for attack in attacks] == probes_by_order


def test_a_failure_prints_its_probes():
    done = prove("chain-refresh", "--order", 2)
    assert done.returncode == 1
    assert "    linear(x[2]) + r[0]  (chain refresh)\n" in done.stdout
    assert "    (linear(x[0]) + r[0]) * x[1]  (isw, share 0, term with share 1)\n" in done.stdout
    assert done.stdout.endswith("FLAWED: see above.\n")


def test_exports_are_written(tmp_path):
    folder = tmp_path / "new" / "folder"
    done = prove("pini", "--order", 2, "--ironmask", folder, "--json")
    assert json.loads(done.stdout)["secure"]
    assert "outside the class" in done.stderr
    assert (folder / "pini-order-2.sage").read_text().startswith("#SHARES 3\n#IN a b\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["aes"], "engines: gfni-avx512"),
        (["--order", 0], "--order"),
        (["--order", 32], "--order"),
        (["chain-refresh", "--order", 5], "orders 1 to 4 only"),
        (["isw", "--ironmask", __file__], "is a file"),
    ],
)
def test_a_wrong_call_exits_with_2(arguments, message):
    done = prove(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "engine",
    [
        "kim-hong-lim",
        "miyajan-normal",
        *(
            pytest.param(name, marks=pytest.mark.full)
            for name in ("rivain-prouff", *cases.MIYAJAN[:2])
        ),
    ],
)
def test_a_published_scheme_is_proved_once_repaired(engine):
    result = as_json(engine, "--order", 2)
    assert [each["secure"] for each in result["compositions"]] == [True]
    assert {"published-product", "repaired-refresh"} < {g["name"] for g in result["gadgets"]}


@pytest.mark.parametrize(
    ("engine", "order", "flaw", "probes"),
    [
        ("rivain-prouff", 2, "chain-refresh", 2),
        ("kim-hong-lim", 2, "chain-refresh", 2),
        *((name, 1, "dropped-refresh", 1) for name in cases.MIYAJAN),
    ],
)
def test_and_rejected_as_its_paper_has_it(engine, order, flaw, probes):
    result = as_json(f"{engine}-original", "--order", order, status=1)
    assert [each["secure"] for each in result["compositions"]] == [False]
    (verdict,) = (gadget for gadget in result["gadgets"] if gadget["name"] == flaw)
    assert len(verdict["attacks"]["probing"]["probes"]) == probes


def test_the_chain_refresh_is_sound_on_two_shares():
    assert as_json("rivain-prouff-original", "--order", 1)["secure"]
