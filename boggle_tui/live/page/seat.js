// What a browser remembers of its place in a room, through a reload too.

/** @import {Guess} from "./messages.js" */

export class Seat {
  /** @param {string} code the room's */
  constructor(code) {
    this.key = `boggle ${code}`;
    this.name = "";
    this.token = "";
    /** @type {Guess[]} The guesses that have no verdict yet, the oldest first. */
    this.unjudged = [];
    withStorage((storage) => Object.assign(this, JSON.parse(storage.getItem(this.key) ?? "{}")));
  }

  save() {
    const { name, token, unjudged } = this;
    withStorage((storage) => storage.setItem(this.key, JSON.stringify({ name, token, unjudged })));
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
