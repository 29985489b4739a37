// Starts the game, gives it its frames, and passes on what happens to the page.
"use strict";

const canvas = document.getElementById("canvas");
const message = document.getElementById("message");
const chooser = document.getElementById("chooser");
const startButton = document.getElementById("start");
const linkKinds = ["court", "lesson", "experiment"];
const sharedLink = /^#(court|replay)=/i;
const mostLinkCharacters = 500000; // a call's text has to fit on the game's stack
const buildMark = new URL(document.currentScript.src).search;
const mostFileBytes = 21 << 20; // just past the game's own limit, so that it is the game that refuses
const rolePatience = 60000; // milliseconds, as the answer shares a slow link with the game itself
let hasFailed = false;
let translate = (sentence) => sentence; // until the game, which has the catalogues, has arrived

function tr(sentence, blanks = {}) {
  return translate(sentence).replace(/{(\w+)}/g, (_, name) => blanks[name]);
}

function fail(reason) {
  if (hasFailed) return;
  hasFailed = true;
  canvas.hidden = startButton.hidden = true;
  message.hidden = false;
  message.textContent = `Pong cannot run: ${reason}`;
}

// Only a failure in here ends the game. The page's other scripts, if a host has added any, may fail as they like.
function call(game, name, ...values) {
  try {
    return hasFailed ? undefined : game.ccall(name, "boolean", values.map((value) => typeof value), values);
  } catch (error) {
    fail(error.message ?? error);
  }
}

function download(game, path) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([game.FS.readFile(path)], { type: "application/octet-stream" }));
  link.download = path.split("/").pop();
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function openFile(game, name, read) {
  try {
    const bytes = await (await read()).slice(0, mostFileBytes).arrayBuffer();
    game.FS.writeFile(name, new Uint8Array(bytes));
  } catch (error) {
    return call(game, "pong_tell", tr("{file}: cannot read the file: {reason}", { file: name, reason: error.message }));
  }
  call(game, "pong_open_file", name.includes(".") ? name : `./${name}`); // a bare word would name a built-in court
  game.FS.unlink(name);
}

// `#court=DATA` and `#replay=DATA` hold the thing itself.
function openShared(game) {
  if (sharedLink.test(location.hash)) call(game, "pong_open_link", "shared", location.hash.slice(0, mostLinkCharacters));
}

// Any other link names something built in, or a file that is served with the page.
function openLink(game) {
  addEventListener("hashchange", () => openShared(game));
  if (sharedLink.test(location.hash)) return openShared(game);
  for (const [key, name] of new URLSearchParams(location.search)) {
    const kind = key.toLowerCase();
    if (!linkKinds.includes(kind)) continue;
    if (!/\.toml$/i.test(name)) return call(game, "pong_open_link", kind, name);
    return openFile(game, name.split("/").pop(), async () => {
      const response = await fetch(name, { mode: "same-origin", cache: "no-cache" });
      if (!response.ok) throw new Error(`the server said ${response.status} ${response.statusText}`);
      return response.blob();
    });
  }
}

// Online play is offered once the server has said that it is a host or a relay. `#join=CODE` then joins a game.
function goOnline(game, firstAnswer) {
  let answer = firstAnswer;
  const follow = async () => {
    const role = await answer;
    if (role === "unreachable") answer = askServerRole(rolePatience); // for the next link
    if (role === "host" || role === "relay") call(game, "pong_set_server", role === "relay");
    const code = new URLSearchParams(location.hash.slice(1).toUpperCase()).get("JOIN");
    if (code !== null) call(game, "pong_join", code.slice(0, 100), role !== "unreachable");
  };
  addEventListener("hashchange", follow);
  follow();
}

// Gives the game its frames. A hidden or covered tab gets none from the browser, so an online game's pulse stands in.
function runFrames(game, siteData) {
  let last; // milliseconds, as is the next
  let lastDrawn = performance.now();
  const frame = (now) => {
    last ??= now;
    call(game, "pong_frame", startButton.hidden ? Math.max(0, now - last) / 1000 : 0);
    last = Math.max(last, now);
    siteData.save();
  };
  requestAnimationFrame(function draw(now) {
    if (!hasFailed) requestAnimationFrame(draw);
    frame(now);
    lastDrawn = performance.now();
  });
  const pulse = () => {
    const now = performance.now();
    if (now - lastDrawn > 250 && now - (last ?? 0) > 25) frame(now);
  };
  game.links = new ServerLinks(pulse, buildMark);
}

// The address follows a screen that has a link, such as a lesson's page, so that a reload comes back to it.
function keepLinkInAddress(game) {
  game.link = "";
  game.onLink = (link) => {
    if (link === game.link) return;
    game.link = link;
    const others = location.search.slice(1).split("&").filter((part) => !linkKinds.includes(part.split("=")[0].toLowerCase()));
    const query = [link, ...others].filter(Boolean).join("&");
    const hash = link && sharedLink.test(location.hash) ? "" : location.hash; // or a reload would open that instead
    try {
      history.replaceState(null, "", location.pathname + (query && `?${query}`) + hash);
    } catch {} // Safari refuses more than a few in a second
  };
}

// The game chooses the language, and the page's own words follow it.
function followLanguage(game) {
  for (const code of navigator.languages) call(game, "pong_wish_for_language", code.slice(0, 40), false);
  const asked = new URLSearchParams(location.search).get("language") ?? "";
  call(game, "pong_wish_for_language", asked.slice(0, 40), true);
  translate = (sentence) => game.ccall("pong_tr", "string", ["string"], [sentence]);
  let spoken;
  game.onLanguage = (code) => {
    if (code === spoken) return;
    if (spoken) forgetAskedLanguage();
    spoken = code;
    document.documentElement.lang = code.replace("_", "-");
    const help = tr("Pong. The arrow keys choose, Enter presses and Escape goes back. Shift and Tab leaves.");
    canvas.setAttribute("aria-label", help);
    document.getElementById("minus").setAttribute("aria-label", tr("Minus sign"));
    document.getElementById("enter").textContent = tr("Enter");
    startButton.textContent = matchMedia("(pointer: coarse)").matches ? tr("Tap to play") : tr("Click to play");
  };
}

// The player has chosen another, which a reload must not undo.
function forgetAskedLanguage() {
  const query = location.search.slice(1).split("&").filter((part) => !part.startsWith("language=")).join("&");
  try {
    history.replaceState(null, "", location.pathname + (query && `?${query}`) + location.hash);
  } catch {} // Safari refuses more than a few in a second
}

// A screen reader says whichever line of the live region changes.
function describeForScreenReader(game) {
  const say = (id, words) => {
    const line = document.getElementById(id);
    if (line.textContent !== words) line.textContent = words;
  };
  let last = {};
  game.onDescribe = (view, label, value, notice) => {
    const now = performance.now();
    const isNew = view !== last.view || label !== last.label;
    if (isNew || value !== last.value) last = { view, label, value, since: now };
    say("view", view);
    // A value that runs on, as a replay's time does, is said once it rests.
    if (isNew || now - last.since > 250) say("focused", [label, value].filter(Boolean).join(": "));
    say("notice", notice);
  };
}

// A frame has no keyboard until it is clicked, so time stands still until then.
function waitForClickInFrame() {
  if (window === top) return canvas.focus();
  startButton.hidden = hasFailed;
  canvas.tabIndex = -1;
  startButton.addEventListener("click", () => {
    canvas.tabIndex = 0;
    canvas.focus({ preventScroll: true });
    startButton.hidden = true;
  });
}

// A browser starts sound only in answer to the player, and does not count Esc, Shift or a finger that is still down.
function startSoundWhenAllowed(game) {
  const start = () => game.SDL2?.audioContext?.state !== "running" && game.SDL2?.audioContext?.resume();
  for (const type of ["keydown", "pointerup"]) addEventListener(type, start, { capture: true });
}

// Safari shows its file dialog only in answer to the player. A frame asked for as a key or finger lifts counts as
// that, and it comes after the frame in which the game hears the press.
function offerChooser(game) {
  let isWanted = false;
  game.onChooseFile = () => (isWanted = true);
  const showIfWanted = () => {
    if (isWanted) chooser.click();
    isWanted = false;
  };
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, (event) => (isWanted &&= event.repeat));
  for (const type of ["keyup", "pointerup"]) addEventListener(type, () => requestAnimationFrame(showIfWanted));
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (file) await openFile(game, file.name, () => file);
    chooser.value = ""; // so that the same file can be chosen again
  });
}

function listen(game, siteData) {
  startSoundWhenAllowed(game);
  listenToPlayer(game, (...values) => call(game, ...values), canvas, () => hasFailed || !startButton.hidden);
  keepLinkInAddress(game);
  describeForScreenReader(game);
  offerChooser(game);
  game.onDownload = (path) => {
    const isProgress = path.includes("/pong-progress");
    for (const each of [path, ...(isProgress ? siteData.damagedFiles() : [])]) download(game, each);
  };
  canvas.addEventListener("contextrestored", () => call(game, "pong_redraw"));
  document.addEventListener("visibilitychange", () => {
    call(game, "pong_set_visible", !document.hidden);
    siteData.save({ isLastChance: true }); // a phone may end a hidden tab without another word
  });
  // Firefox cuts a closing tab's scripts short after "beforeunload", and phones send only "pagehide".
  for (const type of ["beforeunload", "pagehide"]) {
    addEventListener(type, (event) => {
      // The browser then asks, and the player may stay. If they go, "pagehide" follows.
      if (type === "beforeunload" && call(game, "pong_should_ask_before_leaving")) {
        event.preventDefault();
        event.returnValue = true; // for Chrome before 119
        return siteData.save({ isLastChance: true });
      }
      call(game, "pong_leave");
      game.link = ""; // the address stays as it is, for a reload
      siteData.save({ isLastChance: true });
    });
  }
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
  const scripts = {
    "pong.js": typeof loadPong,
    "site_data.js": typeof SiteData,
    "page_input.js": typeof listenToPlayer,
    "page_clipboard.js": typeof shareClipboard,
    "page_network.js": typeof ServerLinks,
  };
  const missing = Object.keys(scripts).find((name) => scripts[name] === "undefined");
  if (missing) return fail(`${missing} did not arrive. Reload the page to try again.`);

  const serverRole = askServerRole(rolePatience);
  const response = await fetch(`pong.wasm${buildMark}`);
  if (!response.ok) return fail(`pong.wasm did not arrive (the server said ${response.status}).`);

  const game = await loadPong({ canvas, wasmBinary: await response.arrayBuffer(), onAbort: fail });
  followLanguage(game);
  const tell = (news) => call(game, "pong_tell", news);
  const siteData = new SiteData(game.FS, tell, (path) => call(game, "pong_merge_records", path));
  game.FS.chdir("/tmp"); // where a dropped file goes
  siteData.load(await claimTabName(), () => call(game, "pong_start", userFolder));
  listen(game, siteData);
  openLink(game);
  waitForClickInFrame();
  message.hidden = !hasFailed;
  runFrames(game, siteData);
  goOnline(game, serverRole);
}

start().catch((error) => fail(error.message));
