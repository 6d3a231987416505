// Runs precompile.py inside Pyodide, on the zips in this folder. The argument is the folder that has Pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const indexURL = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
for (const name of ["engine.zip", "libraries.zip"]) pyodide.FS.writeFile(`/${name}`, readFileSync(name));
pyodide.runPython(readFileSync("precompile.py", "utf8"));
for (const name of ["engine.zip", "libraries.zip", "stdlib.zip"]) writeFileSync(name, pyodide.FS.readFile(`/${name}`));
