// node compile.mjs PYODIDE FOLDER: writes NAME.compiled for each NAME.zip in FOLDER, with bytecode for its source.
import { join, sep } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [, , pyodideFolder, folder] = argv;
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
const python = await loadPyodide({
  indexURL: pyodideFolder + sep,
  lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
  // With no source in the page, a traceback has no use for columns, which are a large share of bytecode.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
python.mountNodeFS("/archives", folder);
python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

HEADER = MAGIC_NUMBER + bytes(12)
WITHOUT_DOCSTRINGS = 2

for path in Path("/archives").glob("*.zip"):
    with ZipFile(path) as source, ZipFile(path.with_suffix(".compiled"), "w") as compiled:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=WITHOUT_DOCSTRINGS)
                compiled.writestr(f"{name}c", HEADER + marshal.dumps(code))
            else:
                compiled.writestr(name, content)
`);
