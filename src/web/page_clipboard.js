// The system's clipboard. A page on plain http, as a desktop host's is, has no `navigator.clipboard`.
"use strict";

// A browser copies only what is selected, and only in answer to the player.
function copyText(text) {
  const copied = document.getElementById("copied");
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text); // without the page's colours
    event.preventDefault();
  };
  copied.textContent = text;
  getSelection().selectAllChildren(copied);
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  getSelection().removeAllRanges();
  return isCopied;
}

// Call before the browser's keys are hidden from the game. Each `send` calls into the game.
function shareClipboard(game, send) {
  const paste = (text) => text && send("pong_paste", text.slice(0, mostLinkCharacters));
  addEventListener("paste", (event) => event.target.id === "field" || paste(event.clipboardData.getData("text")));

  // The game's Paste button. Where the page may not read the clipboard, the player pastes into the browser's own box.
  game.onWantPaste = async (question) => {
    paste(await navigator.clipboard?.readText?.().catch(() => "") || prompt(question));
  };

  const copyOnKey = (event) => {
    const isCopyKey = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key?.toLowerCase() === "c";
    if (isCopyKey && event.target.id !== "field") send("pong_copy");
  };
  addEventListener("keydown", copyOnKey, true);

  // Safari does not count the frame after a press as an answer to it, so the lifting of the key gets a second try.
  // A gamepad's button is no answer in any browser, and the text is then shown to be copied by hand.
  game.onCopy = (text, advice) => {
    if (copyText(text)) return;
    let isCopied = false;
    const tryAgain = () => (isCopied ||= copyText(text));
    for (const type of ["keyup", "click"]) addEventListener(type, tryAgain, true);
    setTimeout(() => {
      for (const type of ["keyup", "click"]) removeEventListener(type, tryAgain, true);
      if (!isCopied) prompt(advice, text);
    }, 1000);
  };
  // Likewise a click has to reach the game within its own event.
  addEventListener("click", () => send("pong_frame", 0));
}
