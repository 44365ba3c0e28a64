"""What import-linter cannot say: no circle among single modules, whatever their folders."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_of_the_board_import_each_other_in_a_circle():
    graph = grimp.build_graph("tallybox_device", "tallybox_engine", cache_dir=None)
    needs = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert set(TopologicalSorter(needs).static_order()) == graph.modules
