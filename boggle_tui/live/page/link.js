// The seat: its socket, its token, and the guesses that the host has yet to judge.

/** @import {Message, State} from "./messages.js" */
/** @typedef {{type: "guess", round: number, number: number, word: string}} Guess */

const VERSION = 1;
const SILENCE = 3500;
const FIRST_ANSWER = 10000;
const RETRY = 700;
const PATIENCE = 30000;

/** @type {Record<number, string>} */
const REFUSALS = {
  4001: "wrong code",
  4002: "wrong version",
  4003: "full",
  4004: "removed",
  4005: "replaced",
  4006: "closed",
  4007: "locked",
  4008: "wrong version",
};

export class Link {
  /**
   * @param {string} code
   * @param {(message: Message) => void} onMessage
   * @param {(trouble: "reconnecting" | "host lost") => void} onTrouble
   * @param {(refusal: string) => void} onRefusal
   */
  constructor(code, onMessage, onTrouble, onRefusal) {
    this.code = code;
    this.onMessage = onMessage;
    this.onTrouble = onTrouble;
    this.onRefusal = onRefusal;
    /** @type {{name: string, token: string, unjudged: Guess[]}} */
    this.seat = { name: "", token: "", unjudged: [], ...recall(code) };
    /** @type {WebSocket | null} */
    this.socket = null;
    this.seated = false;
    this.round = 0;
    this.lastNumber = this.seat.unjudged.at(-1)?.number ?? 0;
    this.timer = 0;
    /** @type {number | null} */
    this.downSince = null;
  }

  get unjudged() {
    return this.seat.unjudged.filter(({ round }) => round === this.round).map(({ word }) => word);
  }

  connect() {
    this.hangUp();
    const url = new URL("socket", location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = (this.socket = new WebSocket(url));
    const { name, token } = this.seat;
    const hello = { type: "hello", version: VERSION, code: this.code, name, token, wants: "summary" };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = ({ code }) => (REFUSALS[code] ? this.refused(REFUSALS[code]) : this.dropped());
    this.after(FIRST_ANSWER, () => this.dropped());
  }

  /** @param {string} word */
  guess(word) {
    /** @type {Guess} */
    const guess = { type: "guess", round: this.round, number: ++this.lastNumber, word };
    this.seat.unjudged.push(guess);
    keep(this.code, this.seat);
    this.send(guess);
  }

  /** @param {Guess | {type: "define", word: string}} message */
  send(message) {
    if (this.seated) this.socket?.send(JSON.stringify(message));
  }

  /** @param {Message} message */
  hear(message) {
    this.after(SILENCE, () => this.dropped());
    if (message.type === "state") this.sit(message);
    if (message.type === "verdict") this.acknowledge(message.number);
    this.onMessage(message);
  }

  /** @param {State} state */
  sit({ name, token, round, acknowledged }) {
    const returning = !this.seated;
    Object.assign(this.seat, { name, token });
    this.seated = true;
    this.downSince = null;
    this.round = round;
    this.lastNumber = Math.max(this.lastNumber, acknowledged);
    this.acknowledge(acknowledged);
    if (returning) this.seat.unjudged.forEach((guess) => this.send(guess));
  }

  /** @param {number} last */
  acknowledge(last) {
    this.seat.unjudged = this.seat.unjudged.filter(({ number }) => number > last);
    keep(this.code, this.seat);
  }

  // It never gives up, as a phone that was locked for ten minutes should still come back.
  dropped() {
    this.hangUp();
    this.downSince ??= performance.now();
    const lost = performance.now() - this.downSince > PATIENCE;
    this.onTrouble(lost ? "host lost" : "reconnecting");
    this.after(lost ? 4 * RETRY : RETRY, () => this.connect());
  }

  /** @param {string} refusal */
  refused(refusal) {
    this.hangUp();
    // A replaced token is in use elsewhere, and a removed one is how the room knows this browser.
    if (refusal !== "replaced" && refusal !== "removed") keep(this.code, null);
    this.onRefusal(refusal);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.seated = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    // With no code: 1000 would give up the seat.
    this.socket.close();
    this.socket = null;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  after(milliseconds, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}

/** @param {string} code */
function recall(code) {
  try {
    return JSON.parse(localStorage.getItem(`boggle ${code}`) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} code
 * @param {object | null} seat
 */
function keep(code, seat) {
  try {
    if (seat) localStorage.setItem(`boggle ${code}`, JSON.stringify(seat));
    else localStorage.removeItem(`boggle ${code}`);
  } catch {
    // Where storage is forbidden, the seat lasts until a reload.
  }
}
