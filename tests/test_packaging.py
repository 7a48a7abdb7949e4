import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from tests.support import ROOT


def canonical(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_package_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    ours = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    lists = [project["project"]["dependencies"], *project["project"]["optional-dependencies"].values()]
    declared = {canonical(requirement) for listed in lists for requirement in listed}
    modules = {name for package in ours for path in (ROOT / package).rglob("*.py") for name in imported(path)}
    providers = packages_distributions()
    foreign = modules - set(ours) - sys.stdlib_module_names
    assert [name for name in foreign if declared.isdisjoint(map(canonical, providers.get(name, [name])))] == []
