// What a browser remembers of its place in a room, through a reload too.

/** @import {Entry, Guess} from "./messages.js" */

export class Seat {
  /** @param {string} code the room's */
  constructor(code) {
    this.key = `boggle ${code}`;
    this.name = "";
    this.token = "";
    /** @type {Guess[]} The guesses that have no verdict yet, the oldest first. */
    this.unjudged = [];
    /** @type {Entry[]} The words that came too late to count, of which the host keeps no list. */
    this.late = [];
    /** The host's name for this seat's latest round, which is when `late` was filled. */
    this.turn = "";
    withStorage((storage) => Object.assign(this, JSON.parse(storage.getItem(this.key) ?? "{}")));
  }

  save() {
    const { name, token, unjudged, late, turn } = this;
    withStorage((storage) => storage.setItem(this.key, JSON.stringify({ name, token, unjudged, late, turn })));
  }

  /** Sets the name to ask for. With a token of our own, no second attempt can get a second seat.
   * @param {string} name
   */
  request(name) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    this.name = name;
    this.token ||= bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
    this.save();
  }

  forget() {
    withStorage((storage) => storage.removeItem(this.key));
  }
}

/** @param {(storage: Storage) => void} action */
function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    // Where storage is forbidden, the seat lasts until a reload.
  }
}
