// The socket to the host: it says hello, sends guesses, and comes back after a failure.

/** @import {Guess, Message, State} from "./messages.js" */
import { Seat } from "./seat.js";

/**
 * @typedef {"reconnecting" | "socket blocked" | "host lost"} Problem
 * @typedef {object} ConnectionListener
 * @property {(message: Message) => void} handleMessage
 * @property {(problem: Problem) => void} handleProblem The connection goes on trying.
 * @property {(refusal: string) => void} handleRefusal The connection has stopped for good.
 */

const VERSION = 1;
// In milliseconds. The host sends a tick each second.
const ONE_MISSED_TICK = 2000;
const THREE_MISSED_TICKS = 3500;
const ANSWER_TIMEOUT = 10000;
const RETRY_DELAY = 700;
const LONG_OUTAGE = 30000;

/** @type {Record<number, string>} The phrase for each close code that turns a guest away. */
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

export class Connection {
  /**
   * @param {string} code the room's, as it was typed
   * @param {ConnectionListener} listener
   */
  constructor(code, listener) {
    this.code = code.trim().toLowerCase().slice(0, 16);
    this.listener = listener;
    this.seat = new Seat(this.code);
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {AbortController | null} */
    this.probe = null;
    this.seated = false;
    this.round = 0;
    this.lastNumber = Math.max(0, ...this.seat.unjudged.map(({ number }) => number));
    /** The one pending timeout or retry. It is 0 before `connect` and after a refusal. */
    this.timer = 0;
    /** The sockets opened since the last message, or since the host's page last failed to load. */
    this.unansweredSockets = 0;
    /** When the socket was made or last heard from. Unlike the stopwatch, dates count sleep. */
    this.lastActive = 0;
    /** @type {number | null} */
    this.downSince = null;
  }

  /** This round's words that have no verdict yet. */
  get unjudged() {
    return this.seat.unjudged.filter(({ round }) => round === this.round).map(({ word }) => word);
  }

  get longDown() {
    return this.downSince !== null && performance.now() - this.downSince > LONG_OUTAGE;
  }

  connect() {
    this.disconnect();
    const url = new URL("socket", location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.unansweredSockets++;
    this.lastActive = Date.now();
    this.schedule(ANSWER_TIMEOUT, () => this.handleDrop());
    const socket = (this.socket = new WebSocket(url.href));
    const { name, token } = this.seat;
    const hello = { type: "hello", version: VERSION, code: this.code, name, token, wants: "summary" };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code }) => (REFUSALS[code] ? this.stop(REFUSALS[code]) : this.handleDrop());
  }

  /** Reconnects without waiting for a timer, unless the socket has just shown that it works. */
  wake() {
    const working = this.socket && Math.abs(Date.now() - this.lastActive) < ONE_MISSED_TICK;
    if (!this.timer || working) return;
    // What failed while the phone slept says nothing about the host.
    this.downSince = null;
    this.unansweredSockets = 0;
    this.listener.handleProblem("reconnecting");
    this.reconnect();
  }

  /** @param {string} word */
  guess(word) {
    /** @type {Guess} */
    const guess = { type: "guess", round: this.round, number: ++this.lastNumber, word };
    this.seat.unjudged.push(guess);
    this.seat.save();
    this.send(guess);
  }

  /** @param {Guess | {type: "define", word: string}} message */
  send(message) {
    if (this.seated) this.socket?.send(JSON.stringify(message));
  }

  /** @param {Message} message */
  receive(message) {
    this.unansweredSockets = 0;
    this.lastActive = Date.now();
    this.schedule(THREE_MISSED_TICKS, () => this.handleDrop());
    if (message.type === "state") this.takeSeat(message);
    if (message.type === "verdict") this.acknowledge(message.number);
    this.listener.handleMessage(message);
  }

  /** @param {State} state */
  takeSeat({ name, token, round, acknowledged }) {
    const returning = !this.seated;
    Object.assign(this.seat, { name, token });
    this.seated = true;
    this.downSince = null;
    this.round = round;
    this.lastNumber = Math.max(this.lastNumber, acknowledged);
    this.acknowledge(acknowledged);
    if (returning) this.seat.unjudged.forEach((guess) => this.send(guess));
  }

  /** @param {number} lastJudged */
  acknowledge(lastJudged) {
    this.seat.unjudged = this.seat.unjudged.filter(({ number }) => number > lastJudged);
    this.seat.save();
  }

  handleDrop() {
    this.disconnect();
    // Whether a socket that never answered is to blame, or the host, the next probe will tell.
    this.retry(this.downSince === null ? "reconnecting" : null);
  }

  /** Schedules the next attempt. There is no last one, as a locked phone should still come back.
   * @param {Problem | null} problem null to leave the latest one standing
   */
  retry(problem) {
    this.downSince ??= performance.now();
    this.schedule(this.longDown ? 4 * RETRY_DELAY : RETRY_DELAY, () => this.reconnect());
    if (problem) this.listener.handleProblem(problem);
  }

  /** Opens a socket if the host serves a file.
   * Firefox delays each socket that follows a failed one, by up to a minute, but never a request.
   */
  async reconnect() {
    this.disconnect();
    const probe = (this.probe = new AbortController());
    this.schedule(ANSWER_TIMEOUT, () => probe.abort());
    const answered = await hostAnswers(probe.signal);
    if (probe !== this.probe) return;
    this.probe = null;
    if (answered) {
      this.listener.handleProblem(this.unansweredSockets >= 2 ? "socket blocked" : "reconnecting");
      this.connect();
    } else {
      this.unansweredSockets = 0;
      this.retry(this.longDown ? "host lost" : "reconnecting");
    }
  }

  /** @param {string} refusal */
  stop(refusal) {
    this.disconnect();
    // A replaced token is in use elsewhere, and a removed one is how the room knows this browser.
    if (refusal !== "replaced" && refusal !== "removed") this.seat.forget();
    this.listener.handleRefusal(refusal);
  }

  /** Ends the socket, the probe and the timer. The host keeps the seat. */
  disconnect() {
    clearTimeout(this.timer);
    this.probe?.abort();
    if (this.socket) discard(this.socket);
    this.socket = this.probe = null;
    this.timer = 0;
    this.seated = false;
  }

  /** Replaces the pending timer.
   * @param {number} milliseconds
   * @param {() => void} action
   */
  schedule(milliseconds, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}

/** @param {AbortSignal} signal */
function hostAnswers(signal) {
  return fetch("icon.svg", { cache: "no-store", signal }).then(({ ok }) => ok, () => false);
}

/** Stops listening to a socket, and closes it as soon as that is safe.
 * Closing one that is still connecting can break all of Safari's sockets until it is restarted.
 * @param {WebSocket} socket
 */
function discard(socket) {
  socket.onmessage = socket.onclose = null;
  // With no code: 1000 would give up the seat.
  const close = () => socket.close();
  if (socket.readyState === WebSocket.CONNECTING) socket.onopen = close;
  else close();
}
