// What SDL does not make of a browser's keys, mouse and fingers. Each `send` here calls into the game.
"use strict";

// The keys whose names depend on the layout, with their numbers in the USB standard. Digits keep theirs.
const keyPlaces = {
  ...Object.fromEntries([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter, index) => [`Key${letter}`, 4 + index])),
  ...{ Minus: 45, Equal: 46, BracketLeft: 47, BracketRight: 48, Backslash: 49, Semicolon: 51, Quote: 52 },
  ...{ Backquote: 53, Comma: 54, Period: 55, Slash: 56, IntlBackslash: 100, IntlRo: 135, IntlYen: 137 },
};

const isCharacter = (key) => [...(key ?? "")].length === 1;

// SDL takes every key that it sees, so it is not shown those that are the browser's.
function shareKeysWithBrowser(send, isDeaf) {
  const topRow = /^(F\d+|(Browser|Zoom|Audio|Media).+)$/; // a Chromebook has these in place of F keys
  const isBrowsers = (event) => {
    if (isDeaf() || topRow.test(event.key)) return true;
    if (event.ctrlKey || event.metaKey || event.altKey) return !event.getModifierState("AltGraph");
    // WebKitGTK gives Shift+Tab no `key`.
    if (event.key === "Tab" || event.code === "Tab") return event.shiftKey || !send("pong_wants_tab");
    return event.type === "keydown" && event.target.id === "field" && !/^(Escape|ArrowUp|ArrowDown)$/.test(event.key);
  };
  const hide = (event) => event.stopImmediatePropagation();
  for (const type of ["keydown", "wheel"]) addEventListener(type, (event) => isBrowsers(event) && hide(event), true);
  addEventListener("keypress", hide, true);
  addEventListener("keyup", (event) => isDeaf() && hide(event), true);

  // This comes after SDL's own listener, so the text follows its key.
  addEventListener("keydown", (event) => isCharacter(event.key) && send("pong_type", event.key) && event.preventDefault());
}

// Only Chromium tells the layout, and not in every frame. Elsewhere a key is learned when it is pressed.
function learnKeyNames(send) {
  const learn = (key, code) =>
    code in keyPlaces && isCharacter(key) && send("pong_name_key", keyPlaces[code], key.toLowerCase().codePointAt(0));
  const askBrowser = () => navigator.keyboard?.getLayoutMap?.().then((layout) => layout.forEach(learn), () => {});
  askBrowser();
  addEventListener("focus", askBrowser);
  addEventListener("keydown", (event) => event.shiftKey || event.getModifierState("AltGraph") || learn(event.key, event.code));
}

// A page hears nothing of a pointer that has left it, so one that steers is locked in. Gives the switch for that.
function keepSteeringPointer(send, canvas) {
  let isWanted = false;
  const isLocked = () => document.pointerLockElement === canvas;
  const follow = () => {
    if (isWanted && !isLocked()) canvas.requestPointerLock?.()?.catch(() => {});
    if (!isWanted && isLocked()) document.exitPointerLock();
  };
  // The browser takes Esc to end a lock, and refuses one without a recent press. Either way the game pauses.
  const pauseIfFree = () => (isWanted && !isLocked() ? send("pong_interrupt") : follow());
  document.addEventListener("pointerlockchange", pauseIfFree);
  canvas.addEventListener("mouseleave", pauseIfFree);
  canvas.addEventListener("mousedown", follow);
  return (isSteering) => {
    if (isSteering === isWanted) return;
    isWanted = isSteering;
    follow();
  };
}

// A phone shows its keyboard for a field of the page, so an unseen one stands in for the game's.
class PhoneKeyboard {
  field = document.getElementById("field");
  numberKeys = document.getElementById("number-keys");
  label = null; // of the control that is being typed in
  isInTap = false;

  constructor(send, canvas) {
    const { field, numberKeys } = Object.assign(this, { canvas });
    // The field must get the focus within the tap's own event, so the game has to hear of the tap at once.
    canvas.addEventListener("touchend", () => {
      this.isInTap = true;
      send("pong_frame", 0);
      this.isInTap = false;
    });
    // A keyboard may rewrite any part of the text, so the game is given all of it.
    const paste = () => send("pong_paste", field.value);
    field.addEventListener("input", paste);
    field.addEventListener("blur", () => this.label !== null && send("pong_interrupt"));
    field.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.label = null;
      send("pong_enter");
      this.close();
    });
    // Many number pads have no minus sign and no Enter, so the page has its own.
    numberKeys.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
    document.getElementById("minus").addEventListener("click", () => {
      const isUntouched = field.selectionEnd - field.selectionStart === field.value.length;
      field.value = isUntouched ? "-" : /^[-−]/.test(field.value) ? field.value.slice(1) : `-${field.value}`;
      field.setSelectionRange(field.value.length, field.value.length);
      paste();
    });
  }

  open(label, text, isNumber) {
    if (!this.isInTap) return;
    const { field } = this;
    const isNew = label !== this.label;
    this.label = label;
    this.numberKeys.hidden = !isNumber;
    field.inputMode = isNumber ? "decimal" : "text";
    field.setAttribute("aria-label", label);
    if (isNew) field.value = text;
    field.focus({ preventScroll: true });
    if (isNew) field.setSelectionRange(isNumber ? 0 : text.length, text.length);
  }

  close() {
    this.label = null;
    if (!this.numberKeys.hidden) this.numberKeys.hidden = true;
    if (document.activeElement === this.field) this.canvas.focus({ preventScroll: true });
  }
}

// The game keeps to the part of the page that a phone's keyboard leaves. A pinch only magnifies it.
function followVisualViewport() {
  const fit = () => {
    const { height, offsetTop, scale } = visualViewport;
    const isCovered = Math.abs(scale - 1) < 0.01 && height < innerHeight - 1;
    document.body.style.cssText = isCovered ? `top: ${offsetTop}px; height: ${height}px; padding-bottom: 0` : "";
    document.body.classList.toggle("cramped", isCovered && height < 280);
  };
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fit);
}

// Call once SDL is listening. `isDeaf` says that every key is the browser's.
function listenToPlayer(game, send, canvas, isDeaf) {
  shareClipboard(game, send);
  shareKeysWithBrowser(send, isDeaf);
  learnKeyNames(send);
  followVisualViewport();
  game.onSteering = keepSteeringPointer(send, canvas);
  game.phoneKeyboard = new PhoneKeyboard(send, canvas);
  if (matchMedia("(pointer: coarse)").matches) send("pong_expect_fingers");

  const cancelTouch = () => {
    send("pong_frame", 0); // its press may still be waiting
    send("pong_cancel_touch");
  };
  addEventListener("touchcancel", cancelTouch, true);
  screen.orientation?.addEventListener("change", () => send("pong_interrupt")); // a frame may keep its shape
  canvas.addEventListener("contextmenu", (event) => event.preventDefault()); // a right click goes back
  canvas.addEventListener("pointerdown", () => document.hasFocus() || canvas.focus({ preventScroll: true }));
}
