// The game's folder is in memory. This copies it to and from the browser's site data.
//
// Replays are large, and go in IndexedDB. The rest go in localStorage, which can be written as a tab closes.
// Two tabs may write one key at once, and then one write is lost. So records are never overwritten: each save
// makes a new key, and removes only the keys whose records it includes. Tabs merge all the keys that they find.
"use strict";

const userFolder = "/site-data";
const recordsFile = "records.toml";
const keyPrefix = "pong/";
const millisecondsBetweenTries = 2000;

const randomName = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(16)).join("");
const isRecords = (name) => name.split("/")[0] === recordsFile;
const isReplay = (name) => name.startsWith("replays/");
const isDamaged = (name) => name.endsWith(".damaged");

// Records merge by counting each copy of the game apart, so every open tab needs a name of its own.
// A closed tab's name is used again, to keep the file short. That takes locks, which plain HTTP does not have.
async function claimTabName() {
  const holdForGood = (name) =>
    new Promise((answer, refuse) => {
      const hold = (lock) => {
        answer(Boolean(lock));
        return lock && new Promise(() => {});
      };
      navigator.locks.request(name, { ifAvailable: true }, hold).catch(refuse);
    });
  try {
    let seat = 1;
    while (!(await holdForGood(`pong-tab-${seat}`))) ++seat;
    return (localStorage[`pong-tab-${seat}`] ??= randomName());
  } catch {
    return randomName();
  }
}

// Runs `work` on the stored replays, which are bytes by file name, and waits until it is done.
function withReplays(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("pong");
    opening.onupgradeneeded = () => opening.result.createObjectStore("replays");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("replays", mode);
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      work(transaction.objectStore("replays"));
      opening.result.close();
    };
  });
}

class SiteData {
  known = new Map(); // the files as last seen, by name; a rewritten file is a new object
  unsaved = new Set(); // names
  included = new Set(); // the stored records that the game's file holds, by name
  told = new Set(); // what has been said about files that are still unsaved
  triedAt = 0;

  // `tell` says something to the player. `merge` gives the game a file of records, and is false if it refuses.
  constructor(fileSystem, tell, merge) {
    Object.assign(this, { fileSystem, tell, merge });
    for (const folder of ["courts", "drafts", "replays"]) fileSystem.mkdirTree(`${userFolder}/${folder}`);
  }

  // The game starts on the oldest stored records, and deals with any damage as it does on the desktop.
  load(tabName, startGame) {
    const stored = this.readStored();
    const [oldest, ...later] = stored.filter(([name]) => isRecords(name));
    for (const [name, text] of stored) if (!isRecords(name)) this.copyIn(name, text);
    if (oldest) {
      this.copyIn(recordsFile, oldest[1].replace(/^this_copy = "\w*"$/m, `this_copy = "${tabName}"`));
      this.included.add(oldest[0]);
    }
    startGame();
    for (const [name, text] of later) this.mergeRecords(name, text);
    this.loadReplays();
    addEventListener("storage", (event) => this.followOtherTab(event));
    addEventListener("focus", () => this.loadReplays());
  }

  // Stores whatever the game has written, and now and then tries again with what would not go in.
  save({ isLastChance = false } = {}) {
    const files = this.files();
    const names = new Set([...files.keys(), ...this.known.keys()]);
    const changed = [...names].filter((name) => files.get(name) !== this.known.get(name));
    this.known = files;
    for (const name of changed) this.unsaved.add(name);
    if (!changed.length && !isLastChance && performance.now() - this.triedAt < millisecondsBetweenTries) return;
    this.triedAt = performance.now();
    for (const name of [...this.unsaved].sort((a, b) => isDamaged(b) - isDamaged(a))) this.store(name);
  }

  damagedFiles() {
    return [...this.files().keys()].filter(isDamaged).map((name) => `${userFolder}/${name}`);
  }

  files() {
    const files = new Map();
    for (const folder of ["", "courts/", "drafts/", "replays/"]) {
      const { contents } = this.fileSystem.lookupPath(`${userFolder}/${folder}`).node;
      for (const [name, file] of Object.entries(contents)) {
        if (this.fileSystem.isFile(file.mode)) files.set(folder + name, file);
      }
    }
    return files;
  }

  // As [name, text], in order of name. If site data is blocked, the player is told at the first save.
  readStored() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix));
      const entries = keys.sort().map((key) => [key.slice(keyPrefix.length), localStorage.getItem(key)]);
      return entries.filter(([, text]) => text !== null);
    } catch {
      return [];
    }
  }

  copyIn(name, content) {
    if (!/^((courts|drafts|replays)\/[^/]+|[^/]+\.(toml|damaged))$/.test(name)) return; // some other page's key
    this.fileSystem.writeFile(`${userFolder}/${name}`, content);
    this.markSeen(name);
  }

  markSeen(name) {
    this.known.set(name, this.fileSystem.lookupPath(`${userFolder}/${name}`).node);
  }

  mergeRecords(name, text) {
    const path = "/other-records.toml";
    this.fileSystem.writeFile(path, text);
    if (this.merge(path)) this.included.add(name);
    return this.included.has(name);
  }

  followOtherTab({ key, newValue }) {
    if (!key?.startsWith(keyPrefix) || newValue === null) return;
    const name = key.slice(keyPrefix.length);
    this.save();
    if (!isRecords(name)) return this.copyIn(name, newValue);
    if (this.mergeRecords(name, newValue)) this.markSeen(recordsFile); // or the tabs would answer each other for ever
  }

  loadReplays() {
    const copyNewOnes = (replays) => {
      replays.getAllKeys().onsuccess = ({ target }) => {
        for (const name of target.result.filter((each) => !this.known.has(each)))
          replays.get(name).onsuccess = (event) => this.copyIn(name, event.target.result);
      };
    };
    withReplays("readonly", copyNewOnes).catch(() => {}); // blocked, as in `readStored`
  }

  async store(name) {
    this.unsaved.delete(name);
    try {
      const bytes = this.known.has(name) ? this.fileSystem.readFile(`${userFolder}/${name}`) : null;
      if (isReplay(name)) await withReplays("readwrite", (replays) => replays.put(bytes, name));
      else this.storeText(name, bytes && new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes));
      this.told.delete(name);
    } catch (error) {
      this.unsaved.add(name);
      this.tellOfFailure(name, error);
    }
  }

  // A null text means that the game has moved the file aside.
  storeText(name, text) {
    // Until its copy is stored, a damaged file stays under its old key.
    const mustKeepOld = [...this.unsaved].some((other) => isDamaged(other) && other.startsWith(name));
    if (name === recordsFile) {
      const newName = `${recordsFile}/${Date.now()}-${randomName()}`;
      if (text !== null) localStorage.setItem(keyPrefix + newName, text);
      for (const old of mustKeepOld ? [] : this.included) localStorage.removeItem(keyPrefix + old);
      this.included = new Set([newName]);
    } else if (mustKeepOld) {
      this.unsaved.add(name);
    } else if (text === null) {
      localStorage.removeItem(keyPrefix + name);
    } else {
      localStorage.setItem(keyPrefix + name, text);
      if (isDamaged(name)) this.tell(tr('"Export my progress", under Records, also downloads the damaged {file}.', { file: name.split(".")[0] }));
    }
  }

  tellOfFailure(name, error) {
    const isFull = error?.name === "QuotaExceededError";
    const subject = isFull ? name : "blocked";
    if (this.told.has(subject)) return;
    this.told.add(subject);
    const trouble = isFull
      ? tr("This browser has no room left for this site's data, so {file} is not stored yet. The game will keep trying.", { file: name })
      : tr("This browser is not keeping site data, so what you save ends with this visit.");
    this.tell(trouble + " " + tr('"Export my progress", under Records, saves your records and courts as a file.'));
  }
}
