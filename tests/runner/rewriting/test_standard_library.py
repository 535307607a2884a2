"""Python's own tests of the language, with every function rewritten."""

import json
import subprocess
import sys

import pytest

from support import ROOT

MODULES = (
    "test_scope test_super test_with test_decorators test_keywordonlyarg test_positional_only_arg"
    " test_named_expressions test_class test_contextlib test_property test_dictcomps"
    " test_except_star test_exception_variations test_raise test_augassign test_iter"
)


def test_they_pass_rewritten_as_they_do_plain(tmp_path):
    pytest.importorskip("test.test_scope")
    modules = [f"test.{name}" for name in MODULES.split()]
    command = [sys.executable, ROOT / "tests/support/rewritten_tests.py", *modules]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout.splitlines()[-1])

    assert result["failed"] == []
    assert result["passed"] > 350
