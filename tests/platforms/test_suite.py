"""The parts of the main suite that other versions are most likely to break."""

import pytest

from support import ROOT

EXAMPLES = "project/test_docs.py::test_the_examples_of_a_page_run_in_order"
PARTS = {
    # Beginners are the likeliest to have this one.
    "original_pygame": "backends/pygame/test_editions.py cli/test_cli.py"
    f" {EXAMPLES}[tutorial.md] {EXAMPLES}[moving-from-pygame.md]",
    # fastjsonschema checks documents, platformdirs places settings, and pygame-ce paints.
    "lowest_versions": "document settings/test_file.py backends/pygame/test_paint.py"
    " backends/pygame/test_pads.py backends/pygame/test_present.py",
    # These lean most on the standard library.
    "newest_python": "document replay settings/test_file.py settings/test_two_copies.py"
    " cli/test_check.py project/test_first_release.py backends/pygame/test_events.py"
    " backends/pygame/test_pads.py runner/rewriting/test_same_behaviour.py",
}


@pytest.mark.parametrize("platform", PARTS)
def test_a_part_of_the_suite_passes(request, platform):
    parts = [f"tests/{part}" for part in PARTS[platform].split()]
    options = "-q", "-p", "no:cacheprovider"

    output = request.getfixturevalue(platform).run("-m", "pytest", *options, *parts, cwd=ROOT)

    assert " passed" in output and " skipped" not in output
