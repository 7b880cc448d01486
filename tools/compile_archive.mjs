// Usage: node compile_archive.mjs SOURCE.zip TARGET.zip [MODULE...]
// Replaces each .py in a zip by its .pyc. Pyodide does it, since bytecode must fit its Python.
// If modules are named, they and what they import are listed in the archive's comment.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, target, ...wanted] = process.argv.slice(2);
// Leave out the column numbers that tracebacks use for underlining, which saves a fifth of the bytes.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
for (const name of wanted) pyodide.pyimport(name);
// A frozen module is built into the interpreter, and needs no file.
const fromFiles = "import sys, _imp; {name for name in sys.modules if not _imp.is_frozen(name)}";
const loaded = pyodide.runPython(wanted.length ? fromFiles : "set()");
pyodide.FS.writeFile("/source.zip", readFileSync(source));
pyodide.runPython(readFileSync(new URL("compile_archive.py", import.meta.url), "utf8"));
pyodide.globals.get("compile_archive")("/source.zip", "/target.zip", loaded);
writeFileSync(target, pyodide.FS.readFile("/target.zip"));
