from graphlib import TopologicalSorter

import grimp


def test_no_imports_run_in_a_circle_not_even_late_ones_or_those_for_types():
    graph = grimp.build_graph("burrow", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    late_import = "burrow.web.shell.dialogs.help"
    assert late_import in imports["burrow.web.shell.app"]
    TopologicalSorter(imports).prepare()  # Raises CycleError, which names the circle.
