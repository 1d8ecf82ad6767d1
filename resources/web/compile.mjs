// node compile.mjs PYODIDE SOURCES OUT OPTIMIZE
// Copies a zip, with bytecode for Pyodide's Python in place of each Python file.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, sources, out, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" }; // the same each time, and with no column numbers
const python = await loadPyodide({ indexURL: folder, env });
python.FS.writeFile("/sources.zip", readFileSync(sources));
python.runPython(`
import py_compile
from pathlib import Path
from zipfile import ZipFile, ZipInfo

with ZipFile("/sources.zip") as sources, ZipFile("/out.zip", "w") as out:
    for name in sources.namelist():
        data = sources.read(name)
        if name.endswith(".py"):
            Path("/one.py").write_bytes(data)
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile("/one.py", "/one.pyc", name, True, ${Number(optimize)}, unchecked)
            name, data = name + "c", Path("/one.pyc").read_bytes()
        out.writestr(ZipInfo(name), data)
`);
writeFileSync(out, python.FS.readFile("/out.zip"));
