// The functions of page.hpp. Emscripten links them into the game.

addToLibrary({
  // More than two pixels to a point would only slow a phone down.
  $screenPixels: (points) => Math.max(1, Math.round(points * Math.min(devicePixelRatio, 2))),
  page_width__deps: ["$screenPixels"],
  page_width: () => screenPixels(Module.canvas.getBoundingClientRect().width),
  page_height__deps: ["$screenPixels"],
  page_height: () => screenPixels(Module.canvas.getBoundingClientRect().height),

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

  page_download__deps: ["$UTF8ToString"],
  page_download: (path) => Module.onDownload(UTF8ToString(path)),
  page_choose_file: () => Module.onChooseFile(),

  page_fail__deps: ["$UTF8ToString"],
  page_fail: (reason) => Module.onAbort(UTF8ToString(reason)),
});
