// Online play. The page talks only to the server that it came from, and one binary message is one datagram.
"use strict";

const linkTrouble = { none: 0, unreachable: 1, refused: 2 }; // as in page.hpp
const answerPatience = 2500; // milliseconds. A server answers far sooner, so the connection is taken for dead
const dialPatience = 4000; // milliseconds, for TCP, TLS and the WebSocket's own greeting
const redialPause = 500; // milliseconds
const mostUnsentBytes = 16 << 10; // a burst of a court's pieces fits. Anything behind more would arrive stale
const mostUnreadMessages = 256;

// Gives "host", "relay", "none" if the server only hands out files, or "unreachable".
async function askServerRole(patience) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), patience);
  try {
    const response = await fetch("server.json", { cache: "no-store", signal: giveUp.signal });
    if (response.status >= 500) return "unreachable"; // a proxy, with nothing behind it
    const role = (await response.json().catch(() => null))?.role;
    return role === "host" || role === "relay" ? role : "none";
  } catch {
    return "unreachable";
  }
}

// A WebSocket that replaces itself. The game sends all the time and the server answers, so `send` does the watching.
class ServerLink {
  socket = null;
  trouble = linkTrouble.none;
  inbox = [];
  unsent = null; // the newest datagram, while there is no connection
  deadline = 0; // by when something must be heard, or else the next socket is dialled
  hasDialFailed = false;
  hasAnsweredFetch = false;
  isClosed = false;

  constructor(onMessage) {
    this.onMessage = onMessage;
  }

  send(bytes) {
    if (performance.now() > this.deadline) this.redial();
    if (this.socket?.readyState !== WebSocket.OPEN) return void (this.unsent = bytes);
    if (this.socket.bufferedAmount < mostUnsentBytes) this.socket.send(bytes);
    this.deadline = Math.min(this.deadline, performance.now() + answerPatience);
  }

  close() {
    this.isClosed = true;
    this.hangUp();
  }

  // What was sent before still goes out, so a goodbye arrives.
  hangUp() {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  async redial() {
    if (this.socket?.readyState === WebSocket.CONNECTING) this.noteFailedDial();
    this.hangUp();
    // Browsers hold back a WebSocket after failed ones, Firefox for up to a minute. A fetch may fail freely.
    if (this.hasDialFailed) {
      this.deadline = Infinity;
      const askedAt = performance.now();
      this.hasAnsweredFetch = (await askServerRole(answerPatience)) !== "unreachable";
      this.deadline = performance.now() + redialPause;
      if (!this.hasAnsweredFetch) this.trouble = linkTrouble.unreachable;
      // A fetch that hangs proves nothing, as it may be waiting on a connection that was begun during the outage.
      const hasHung = performance.now() - askedAt > answerPatience / 2;
      if (this.isClosed || !(this.hasAnsweredFetch || hasHung)) return;
    }
    this.dial();
  }

  noteFailedDial() {
    if (this.hasDialFailed && this.hasAnsweredFetch) this.trouble = linkTrouble.refused;
    this.hasDialFailed = true;
  }

  dial() {
    const socket = (this.socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws")));
    let hasOpened = false;
    this.deadline = performance.now() + dialPatience;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      hasOpened = true;
      this.hasDialFailed = false;
      this.trouble = linkTrouble.none;
      this.deadline = Infinity;
      if (this.unsent) this.send(this.unsent);
      this.unsent = null;
    };
    socket.onmessage = ({ data, timeStamp }) => {
      this.deadline = Infinity;
      if (!data.byteLength) return;
      if (this.inbox.push({ bytes: new Uint8Array(data), arrival: timeStamp }) > mostUnreadMessages) this.inbox.shift();
      this.onMessage();
    };
    socket.onclose = () => {
      if (!hasOpened) this.noteFailedDial();
      this.deadline = performance.now() + redialPause;
    };
  }
}

// The game's open links, by number. While there is one, `pulse` is called often, even in a hidden tab. A browser
// slows such a tab's own timers to one a minute, but not a worker's.
class ServerLinks extends Map {
  count = 0;
  worker = null;

  constructor(pulse, buildMark) {
    super();
    Object.assign(this, { pulse, buildMark });
  }

  open() {
    this.worker ??= Object.assign(new Worker(`page_pulse.js${this.buildMark}`), { onmessage: this.pulse });
    this.set(++this.count, new ServerLink(this.pulse));
    return this.count;
  }

  close(number) {
    this.get(number).close();
    this.delete(number);
    if (this.size > 0) return;
    this.worker.terminate();
    this.worker = null;
  }
}
