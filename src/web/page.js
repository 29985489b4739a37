// Starts the game, gives it its frames, and passes on what happens to the page.
"use strict";

const canvas = document.getElementById("canvas");
const message = document.getElementById("message");
const userFolder = "/pong";
const mostFileBytes = 21 << 20; // just past the game's own limit, so that it is the game that refuses
let hasFailed = false;

function fail(reason) {
  if (hasFailed) return;
  hasFailed = true;
  canvas.hidden = true;
  message.hidden = false;
  message.textContent = `Pong cannot run: ${reason}`;
}

function call(game, name, ...texts) {
  game.ccall(name, null, texts.map(() => "string"), texts);
}

// The game's files are in memory. Settings and records are copied to and from the browser's own storage.
// Returns a function that copies out whatever the game has rewritten.
function keepFiles(game) {
  const keyOf = (name) => `pong/${name}`;
  const fileOf = (name) => game.FS.analyzePath(`${userFolder}/${name}`).object; // a new one after each rewrite
  const kept = new Map([["settings.toml"], ["records.toml"]]);
  const copyIn = () => {
    for (const name of kept.keys()) {
      const text = localStorage.getItem(keyOf(name));
      if (text !== null) game.FS.writeFile(`${userFolder}/${name}`, text);
      kept.set(name, fileOf(name));
    }
  };
  game.FS.mkdir(userFolder);
  addEventListener("storage", copyIn); // another tab has saved
  try {
    copyIn();
  } catch {
    // Storage is blocked. The player is told at the first save.
  }
  let hasWarned = false;
  return () => {
    for (const [name, file] of kept) {
      if (!fileOf(name) || fileOf(name) === file) continue;
      kept.set(name, fileOf(name));
      try {
        localStorage.setItem(keyOf(name), game.FS.readFile(`${userFolder}/${name}`, { encoding: "utf8" }));
      } catch {
        if (hasWarned) continue;
        hasWarned = true;
        call(game, "pong_tell", "This browser is not keeping site data, so settings and records end with this visit.");
      }
    }
  };
}

async function openFile(game, name, read) {
  try {
    const bytes = await (await read()).slice(0, mostFileBytes).arrayBuffer();
    game.FS.writeFile(name, new Uint8Array(bytes));
  } catch (error) {
    return call(game, "pong_tell", `${name}: cannot read the file: ${error.message}`);
  }
  call(game, "pong_open_file", name);
  game.FS.unlink(name);
}

// A link names something built in, or a file that is served with the page.
function openLink(game) {
  for (const [key, name] of new URLSearchParams(location.search)) {
    const kind = key.toLowerCase();
    if (!["court", "lesson", "experiment"].includes(kind)) continue;
    if (!/\.toml$/i.test(name)) return call(game, "pong_open_link", kind, name);
    return openFile(game, name.split("/").pop(), async () => {
      const response = await fetch(name, { mode: "same-origin" });
      if (!response.ok) throw new Error(`the server said ${response.status} ${response.statusText}`);
      return response.blob();
    });
  }
}

// SDL takes every key that it sees, so it is not shown those that are the browser's.
function leaveShortcutsToBrowser() {
  const topRow = /^(F\d+|(Browser|Zoom|Audio|Media).+)$/; // a Chromebook has these in place of F keys
  const hide = (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || topRow.test(event.key);
    if (isShortcut || hasFailed) event.stopImmediatePropagation();
  };
  for (const type of ["keydown", "keypress", "wheel"]) addEventListener(type, hide, { capture: true });
}

function listen(game, save) {
  leaveShortcutsToBrowser();
  canvas.addEventListener("contextmenu", (event) => event.preventDefault()); // a right click goes back
  canvas.addEventListener("pointerdown", () => focus()); // for a page within another page
  // SDL asks for sound as a finger lands, but a browser allows it only once the finger lifts.
  canvas.addEventListener("pointerup", () => game.SDL2?.audioContext?.resume());
  document.addEventListener("visibilitychange", () => game._pong_set_visible(!document.hidden));
  addEventListener("pagehide", () => {
    game._pong_leave();
    save();
  });
  // Back can revive a page that has closed its screens, and has missed what other pages saved.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) openFile(game, file.name, () => file);
  });
}

async function start() {
  if (typeof WebAssembly === "undefined") return fail("this browser has no WebAssembly, or has it switched off.");
  if (location.protocol === "file:") return fail("a browser runs it only from a web server, not from a folder.");
  if (typeof loadPong === "undefined") return fail("pong.js did not arrive. Reload the page to try again.");

  const response = await fetch("pong.wasm");
  if (!response.ok) return fail(`pong.wasm did not arrive (the server said ${response.status}).`);

  const game = await loadPong({ canvas, wasmBinary: await response.arrayBuffer(), onAbort: fail });
  const save = keepFiles(game);
  game.FS.chdir("/tmp"); // where a dropped file goes
  call(game, "pong_start", userFolder);
  listen(game, save);
  openLink(game);
  message.hidden = !hasFailed;

  let last; // milliseconds
  requestAnimationFrame(function frame(now) {
    game._pong_frame((now - (last ?? now)) / 1000);
    last = now;
    save();
    if (!hasFailed) requestAnimationFrame(frame);
  });
}

addEventListener("error", (event) => fail(event.message));
start().catch((error) => fail(error.message));
