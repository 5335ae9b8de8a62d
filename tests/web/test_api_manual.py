import doctest

from tests.support.twin import ROOT


def test_the_manuals_examples_run_as_printed(server):
    names = {"SERVER": server.url, "TOKEN": server.organiser().token}
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, globs=names)
    assert (failed, tried > 20) == (0, True)
