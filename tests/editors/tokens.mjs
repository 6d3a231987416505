// Reads a story on standard input, and prints each line's tokens as JSON: the text of each, and its scopes.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const file = require.resolve("../../editors/vscode/longodds.tmLanguage.json");
await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(readFileSync(file, "utf8"), file),
}).loadGrammar("source.longodds");
if (!grammar) throw new Error("The grammar did not load.");

let stack = textmate.INITIAL;
const lines = [];
for (const line of readFileSync(0, "utf8").split("\n")) {
  const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
  lines.push(tokens.map((token) => [line.slice(token.startIndex, token.endIndex), token.scopes.slice(1).join(" ")]));
  stack = ruleStack;
}
console.log(JSON.stringify(lines));
