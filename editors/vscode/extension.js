// @ts-check
"use strict";

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** The server tells models and scenarios from other text and YAML files by what they hold. */
const FILES = "**/*.{drl,dslr,dsl,drl.csv,txt,yaml,yml}";

/** @type {LanguageClient | undefined} */
let client;
/** Starts and stops take turns. */
let pending = Promise.resolve();
/** Any YAML file activates the extension, but only a file of ours starts the server. */
let wanted = false;

/** @returns {import("vscode-languageclient/node").Executable} */
function server() {
  const path = vscode.workspace.getConfiguration("brawl").get("path", "brawl");
  // Windows would look for the command in the working folder first, so that is not the user's project.
  const options = { cwd: __dirname };
  if (path.endsWith(".jar")) {
    return { command: "java", args: ["-jar", path, "lsp"], options };
  }
  // Only a shell can run a .cmd file. Given a bare name in quotes, it tells that file the wrong folder.
  return process.platform === "win32"
    ? { command: /[\\/]/.test(path) ? `"${path}"` : path, args: ["lsp"], options: { ...options, shell: true } }
    : { command: path, args: ["lsp"], options };
}

async function start() {
  await deactivate();
  client = new LanguageClient("brawl", "Brawl Rules", server(), {
    documentSelector: [{ scheme: "file", pattern: FILES }],
  });
  try {
    await client.start();
  } catch {
    const message = "Brawl Rules could not start. Set brawl.path to the brawl command.";
    vscode.window.showErrorMessage(message, "Open settings").then((choice) => {
      if (choice) vscode.commands.executeCommand("workbench.action.openSettings", "brawl.path");
    });
  }
}

function restart() {
  wanted = true;
  pending = pending.then(start, start);
  return pending;
}

/** @param {vscode.TextDocument} document */
function startIfOurs(document) {
  const ours =
    ["drl", "dslr", "openbor"].includes(document.languageId) ||
    (document.languageId === "yaml" && /^scenario\s*:/m.test(document.getText()));
  if (ours && !wanted) restart();
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("brawl.restart", restart),
    vscode.workspace.onDidOpenTextDocument(startIfOurs),
    vscode.workspace.onDidSaveTextDocument(startIfOurs),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("brawl") && restart()),
  );
  vscode.workspace.textDocuments.forEach(startIfOurs);
}

async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

module.exports = { activate, deactivate };
