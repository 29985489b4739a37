// The functions of page.hpp. Emscripten links them into the game.

addToLibrary({
  page_width: () => Module.canvas.getBoundingClientRect().width,
  page_height: () => Module.canvas.getBoundingClientRect().height,

  // A browser puts each edge on the nearest pixel. With any other count the picture would be stretched, and blur.
  $pixelsBetween: (from, to) => Math.max(1, Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio)),
  page_pixels_across__deps: ["$pixelsBetween"],
  page_pixels_across: () => {
    const { left, right } = Module.canvas.getBoundingClientRect();
    return pixelsBetween(left, right);
  },
  page_pixels_down__deps: ["$pixelsBetween"],
  page_pixels_down: () => {
    const { top, bottom } = Module.canvas.getBoundingClientRect();
    return pixelsBetween(top, bottom);
  },

  page_show__deps: ["$scratch"],
  $scratch: "new Uint32Array(0)",
  page_show: (pixels, bytesPerRow, left, top, width, height) => {
    if (scratch.length < width * height) scratch = new Uint32Array(width * height);
    const [from, to, opaque] = [HEAPU32, scratch, 0xff000000];
    for (let y = 0; y < height; ++y) {
      const row = (pixels + (top + y) * bytesPerRow) / 4 + left;
      for (let x = 0; x < width; ++x) to[y * width + x] = from[row + x] | opaque;
    }
    const image = new ImageData(new Uint8ClampedArray(to.buffer, 0, 4 * width * height), width);
    Module.canvas.getContext("2d", { alpha: false }).putImageData(image, left, top);
  },

  page_is_fullscreen: () => Boolean(document.fullscreenElement),
  page_set_fullscreen: (isWanted) => {
    // A browser refuses unless the player has just pressed something, and the game then stays as it is.
    (isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
  },

  page_set_steering: (isSteering) => Module.onSteering(Boolean(isSteering)),

  page_start_typing__deps: ["$UTF8ToString"],
  page_start_typing: (label, text, isNumber) => Module.phoneKeyboard.open(UTF8ToString(label), UTF8ToString(text), isNumber),
  page_stop_typing: () => Module.phoneKeyboard.close(),

  page_describe__deps: ["$UTF8ToString"],
  page_describe: (view, label, value, notice) => Module.onDescribe(...[view, label, value, notice].map((text) => UTF8ToString(text))),
  page_set_language__deps: ["$UTF8ToString"],
  page_set_language: (code) => Module.onLanguage(UTF8ToString(code)),

  page_set_link__deps: ["$UTF8ToString"],
  page_set_link: (link) => Module.onLink(UTF8ToString(link)),

  page_download__deps: ["$UTF8ToString"],
  page_download: (path) => Module.onDownload(UTF8ToString(path)),
  page_choose_file: () => Module.onChooseFile(),

  page_copy__deps: ["$UTF8ToString"],
  page_copy: (text, advice) => Module.onCopy(UTF8ToString(text), UTF8ToString(advice)),
  page_ask_for_paste__deps: ["$UTF8ToString"],
  page_ask_for_paste: (question) => void Module.onWantPaste(UTF8ToString(question)),

  $lend__deps: ["$stringToNewUTF8", "free"],
  $lend: (text) => {
    _free(lend.last ?? 0);
    return (lend.last = stringToNewUTF8(text));
  },
  page_folder__deps: ["$lend"],
  page_folder: () => lend(new URL(".", location.origin + location.pathname).href),
  page_server_name__deps: ["$lend"],
  page_server_name: () => lend(location.host),

  page_open_link: () => Module.links.open(),
  page_close_link: (link) => Module.links.close(link),
  page_send: (link, bytes, size) => Module.links.get(link).send(HEAPU8.slice(bytes, bytes + size)),
  page_link_trouble: (link) => Module.links.get(link).trouble,
  page_receive: (link, bytes, room, secondsWaited) => {
    const { inbox } = Module.links.get(link);
    while (inbox[0]?.bytes.length > room) inbox.shift();
    const message = inbox.shift();
    if (!message) return 0;
    HEAPU8.set(message.bytes, bytes);
    HEAPF64[secondsWaited / 8] = Math.max(0, performance.now() - message.arrival) / 1000;
    return message.bytes.length;
  },

  page_fail__deps: ["$UTF8ToString"],
  page_fail: (reason) => Module.onAbort(UTF8ToString(reason)),
});
