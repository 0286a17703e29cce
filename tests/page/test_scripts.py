"""`lgprobe explain --script`. benchmarks/scripts.py runs the script of every change between the same releases."""

import random
import subprocess
import sys

import pytest
from reproduce import changed_rows, faults

from lgprobe.host.catalogue.plan import plan
from lgprobe.host.catalogue.recorded import recorded_run
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.stack import subject_of
from lgprobe.host.workflows.explain import explain_as_script
from support import write


@pytest.fixture(scope="module")
def chosen():
    return plan(Settings())


@pytest.mark.slow
@pytest.mark.parametrize("labels", [("pin", "1.3.6"), ("langchain==1.3.15", "langchain==1.7.1")])
def test_scripts_reproduce_their_changes(labels, chosen, tmp_path):
    recorded = recorded_run(Settings(), chosen, subject=subject_of(labels[0]))
    sample = random.Random(0).sample(changed_rows(recorded, labels), 3)
    assert faults(sample, recorded.histories, Settings(), tmp_path) == {}


def own(folder):
    return Settings(probes=folder / "probes", expectations=folder / "expectations")


def test_a_script_has_what_its_probe_needs_and_names_do_not_collide(tmp_path):
    write(tmp_path / "probes/kit/__init__.py", "from kit.shapes import *\n")
    kit = """
        from datetime import datetime

        def helper():
            return "the kit's"

        def size():
            return helper(), datetime.min.year

        def width():
            return 3

        def late():
            return "late"

        def unused():
            import absent
    """
    write(tmp_path / "probes/kit/shapes.py", kit)
    probe = '''
        import datetime
        import os.path
        import absent
        from kit import shapes, size

        SEEN = []
        SEEN.append("set up")

        def helper():
            return "the probe's"

        def probe_other():
            return absent

        async def probe_wanted():
            """coding: latin-1"""
            from kit.shapes import late

            width = ["é", shapes.width()]
            return [helper(), size(), width, late(), datetime.MINYEAR, SEEN, os.path.basename("a/b")]
    '''
    write(tmp_path / "probes/mine.py", probe)
    text = explain_as_script("wanted", own(tmp_path))
    assert "absent" not in text
    command = [sys.executable, "-I", "-S", "-X", "utf8", write(tmp_path / "script.py", text)]
    printed = subprocess.check_output(command, encoding="utf-8").splitlines()[-1]
    assert printed == repr(["the probe's", ("the kit's", 1), ["é", 3], "late", 1, ["set up"], "b"])


def test_a_file_that_does_not_parse_is_named(tmp_path):
    write(tmp_path / "probes/mine.py", "def probe_broken(:\n")
    with pytest.raises(WrongInput, match="mine::broken cannot be made into a script"):
        explain_as_script("broken", own(tmp_path))
