"""The music, from the buffers that the game hands to the browser."""

import time

from visit import Visit

# Our listener is added after the game's, so it sees each buffer once that is filled.
SPY_ON_BUFFERS = """
window.buffers = [];
AudioContext = class extends AudioContext {
  createScriptProcessor(...settings) {
    const node = super.createScriptProcessor(...settings);
    window.sound = this;
    setTimeout(() => node.addEventListener("audioprocess", ({ outputBuffer }) => buffers.push({
      at: performance.now() / 1000,
      seconds: outputBuffer.duration,
      isSilent: outputBuffer.getChannelData(0).every((sample) => Math.abs(sample) < 1e-4),
    })));
    return node;
  }
}"""


class Music(Visit):
    def setUp(self) -> None:
        super().setUp()
        self.browser.add_script(SPY_ON_BUFFERS)

    def start(self, query: str = "") -> None:
        self.browser.open(query)
        self.browser.keys("x")
        time.sleep(2)
        if not self.browser.script("return window.sound?.state === 'running'"):
            self.skipTest("this browser has no sound device")

    def listen(self, seconds: float) -> list[dict]:
        self.browser.script("buffers.length = 0")
        time.sleep(seconds)
        return self.browser.script("return buffers")

    def test_it_plays_with_no_gap_on_the_title_and_in_a_game(self) -> None:
        for query in ("", "?court=multiball"):
            self.start(query)
            buffers = self.listen(5)
            length = buffers[0]["seconds"]
            self.assertGreater(length, 0.04)
            self.assertGreater(len(buffers) * length, 4.8, query)
            self.assertFalse(any(each["isSilent"] for each in buffers), query)
            # One buffer plays while the next is filled, so a wait as long as both is a gap.
            self.assertLess(max(after["at"] - before["at"] for before, after in zip(buffers, buffers[1:])), 2 * length, query)

    def test_it_stops_in_a_hidden_tab_and_comes_back(self) -> None:
        self.start()
        self.browser.script("""document.addEventListener("visibilitychange", () => {
            if (document.hidden) buffers.length = 0;
            else window.whileHidden = [...buffers];
        })""")
        with self.browser.hidden():
            time.sleep(2)
        self.browser.wait_for("window.whileHidden")
        after_the_fade = self.browser.script("return whileHidden")[10:]
        self.assertTrue(after_the_fade and all(each["isSilent"] for each in after_the_fade))
        self.browser.click(2, 200)  # which gives it the focus, and presses nothing
        self.browser.wait_for("buffers.at(-1).isSilent === false")
