// Starts `longodds lsp`, and adds "Play from This Scene". No shell reads the arguments of either program.
const { spawn } = require("node:child_process");
const vscode = require("vscode");
const { LanguageClient, MessageType, ShowMessageNotification } = require("vscode-languageclient/node");

const NOT_STARTED = "Long Odds could not start. Install the game, or give its path in the setting longodds.command.";
const STORIES = ["file", "untitled"].map((scheme) => ({ language: "longodds", scheme }));

/** @type {LanguageClient | undefined} */
let client;

/** @param {string[]} more The arguments to add to those in the settings. */
function commandLine(more) {
  const [command, ...first] = vscode.workspace.getConfiguration("longodds").get("command", ["longodds"]);
  return { command, args: [...first, ...more] };
}

/** @param {vscode.StatusBarItem} verdict */
async function startServer(verdict) {
  await deactivate();
  if (!vscode.workspace.isTrusted) return;
  client = new LanguageClient("longodds", "Long Odds", commandLine(["lsp"]), { documentSelector: STORIES });
  // A verdict comes at each save, which is too often for a box that must be dismissed.
  client.onNotification(ShowMessageNotification.type, ({ type, message }) => {
    if (type === MessageType.Error) {
      vscode.window.showErrorMessage(message);
    } else {
      verdict.text = message;
      verdict.show();
    }
  });
  await client.start().catch(() => void vscode.window.showErrorMessage(NOT_STARTED));
}

/** @param {vscode.OutputChannel} log */
async function playFromScene(log) {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return;
  if (!client?.isRunning()) return void vscode.window.showErrorMessage(NOT_STARTED);
  if (editor.document.isUntitled) return void vscode.window.showErrorMessage("Save this story as a .story file first.");
  // The game reads the files, so every chapter must be saved.
  const stories = vscode.workspace.textDocuments.filter((one) => one.languageId === "longodds" && !one.isUntitled);
  await Promise.all(stories.filter((one) => one.isDirty).map((one) => one.save()));
  const place = [client.code2ProtocolConverter.asUri(editor.document.uri), editor.selection.active.line];
  const { command, args } = commandLine(await vscode.commands.executeCommand("longodds.playArguments", ...place));
  const cwd = vscode.workspace.workspaceFolders?.[0].uri.fsPath; // The server starts there too.
  const game = spawn(command, args, { cwd, stdio: ["ignore", "ignore", "pipe"] });
  game.stderr.setEncoding("utf8").on("data", (text) => log.append(text));
  game.on("error", () => vscode.window.showErrorMessage(NOT_STARTED));
  game.on("exit", (code) => code && log.show(true));
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  const verdict = vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left);
  const log = vscode.window.createOutputChannel("Long Odds: play");
  context.subscriptions.push(
    verdict,
    log,
    vscode.commands.registerCommand("longodds.playFromScene", () => playFromScene(log)),
    vscode.workspace.onDidGrantWorkspaceTrust(() => startServer(verdict)),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("longodds") && startServer(verdict)),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document.languageId === "longodds" && contentChanges.length) verdict.hide();
    }),
  );
  return startServer(verdict);
}

async function deactivate() {
  if (client?.isRunning()) await client.dispose();
}

module.exports = { activate, deactivate };
