// Runs the engine. Commands come first, and slow work is done in slices between them.
import { loadEngine } from "./python.js";
import { Storage } from "./storage.js";

/** @type {import("./types").Host} */
let host;
/** @type {Storage} */
let storage;
/** @type {{command: import("./types").Command, answered: boolean}[]} */
const waiting = [];
let busy = true;

/** @param {import("./types").Report} what */
const report = (what) => postMessage(what);

/** @param {unknown} error */
function fail(error) {
  busy = true;
  console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  report({ failure: message.trim().split("\n").pop() ?? "" });
}

// A message to itself lets any command in first, without the delay that a timer has.
const slices = new MessageChannel();
let sliceIsDue = false;
slices.port1.onmessage = () => {
  sliceIsDue = false;
  next().catch(fail);
};

async function next() {
  if (busy) return;
  const first = waiting.shift();
  if (first) {
    busy = true;
    let failure;
    const trouble = await storage.change(() => {
      try {
        host.handle(JSON.stringify(first.command));
      } catch (error) {
        failure = error;
      }
    });
    if (failure) throw failure;
    report({ frame: host.frame(trouble), answered: first.answered });
    busy = false;
  } else {
    const left = host.work();
    if (left === "done") return;
    if (left !== "more") waiting.push({ command: { act: left, arguments: [], fields: {} }, answered: false });
  }
  if (!sliceIsDue) slices.port2.postMessage((sliceIsDue = true));
}

/** @param {import("./types").Start} start */
async function begin(start) {
  host = await loadEngine(start, (progress) => report({ progress }));
  storage = new Storage(start.config.storage, host);
  waiting.push({ command: { act: "start", arguments: [start.playing], fields: {} }, answered: true });
  busy = false;
  await next();
}

onmessage = ({ data }) => {
  if (!data.config) waiting.push({ command: data, answered: true });
  (data.config ? begin(data) : next()).catch(fail);
};
