// Packs the extension as dist/longodds.vsix, in the repository's root. `npm run vsix` runs this.
import { mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const here = path.dirname(fileURLToPath(import.meta.url));
const root = path.join(here, "..", "..");
const packagePath = path.resolve(process.argv[2] ?? path.join(root, "dist", "longodds.vsix"));

const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["extension.js"],
  outdir: "dist",
  bundle: true,
  platform: "node",
  external: ["vscode"],
  metafile: true,
});

// The bundle holds other people's code, and their licences ask for their notices to go with it.
const libraries = new Set(Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/[^/]+/) ?? []));
const notices = [await readFile(path.join(root, "LICENSE.md"), "utf8")];
for (const library of libraries) {
  const folder = path.join(here, library);
  const licence = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${library} came with no licence, so it cannot be passed on.`);
  notices.push(`# ${path.basename(library)}\n\n${await readFile(path.join(folder, licence), "utf8")}`);
}
await writeFile(path.join(here, "dist", "LICENSES.txt"), notices.join("\n\n"));

await mkdir(path.dirname(packagePath), { recursive: true });
await createVSIX({ cwd: here, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
