// The socket to the host: it says hello, sends guesses, and comes back after a failure.

/** @import {Entry, Finish, Guess, Message, Request, State} from "./messages.js" */
import { Seat } from "./seat.js";

/**
 * @typedef {"reconnecting" | "socket blocked" | "host lost"} Problem
 * @typedef {object} ConnectionListener
 * @property {(message: Message) => void} handleMessage
 * @property {(problem: Problem) => void} handleProblem The connection goes on trying.
 * @property {(refusal: string) => void} handleRefusal The connection has stopped for good.
 */

const VERSION = 1;
const REVISION = 2;
const GIVE_UP_THE_SEAT = 1000;
// In milliseconds. The host sends a tick each second.
const ONE_MISSED_TICK = 2000;
const THREE_MISSED_TICKS = 3500;
const ANSWER_TIMEOUT = 10000;
const RETRY_DELAY = 700;
const SLOW_RETRY_DELAY = 2800;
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
   * @param {string} code the room's, as it was typed: alone, after a #, or in the whole address
   * @param {ConnectionListener} listener
   */
  constructor(code, listener) {
    this.code = code.slice(code.lastIndexOf("#") + 1).trim().toLowerCase().slice(0, 16);
    this.listener = listener;
    this.seat = new Seat(this.code);
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {AbortController | null} Aborts the request that asks whether the host is there. */
    this.probe = null;
    this.seated = false;
    this.everSeated = false;
    this.round = 0;
    /** @type {Finish | null} What the player last said about finishing, until the host agrees. */
    this.finish = null;
    this.lastNumber = Math.max(0, ...this.seat.unjudged.map(({ number }) => number));
    /** The one pending timeout or retry. It is 0 before `connect` and after a refusal. */
    this.timer = 0;
    /** The sockets opened since the last message, or since the host's page last failed to load. */
    this.unansweredSockets = 0;
    /** When the socket was made or last heard from. Unlike the stopwatch, dates count sleep. */
    this.lastActive = 0;
    /** @type {number | null} When the link went down, by the stopwatch. It is null while it is up. */
    this.downSince = null;
  }

  /** This round's words that have no verdict yet. */
  get unjudged() {
    return this.seat.unjudged.filter(({ round }) => round === this.round).map(({ word }) => word);
  }

  get isLongOutage() {
    return this.downSince !== null && performance.now() - this.downSince > LONG_OUTAGE;
  }

  connect() {
    this.disconnect();
    const url = new URL("socket", location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.unansweredSockets++;
    this.lastActive = Date.now();
    this.schedule(ANSWER_TIMEOUT, () => this.handleDrop());
    const socket = new WebSocket(url.href);
    this.socket = socket;
    const { name, token } = this.seat;
    const versions = { version: VERSION, revision: REVISION };
    const hello = { type: "hello", ...versions, code: this.code, name, token, wants: "summary" };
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

  /** @param {boolean} done whether the player has finished the round, or plays on after all */
  setDone(done) {
    this.finish = { type: "finish", round: this.round, done };
    this.send(this.finish);
  }

  /** Gives up the seat. The host keeps its total for whoever comes under that name. */
  leave() {
    if (this.seated) this.socket?.close(GIVE_UP_THE_SEAT);
    this.disconnect();
    this.seat.forget();
  }

  /** @param {Request} message */
  send(message) {
    if (this.seated) this.socket?.send(JSON.stringify(message));
  }

  /** @param {Message} message */
  receive(message) {
    this.unansweredSockets = 0;
    this.lastActive = Date.now();
    this.schedule(THREE_MISSED_TICKS, () => this.handleDrop());
    if (message.type === "state") this.takeSeat(message);
    if (message.type === "verdict") this.takeVerdict(message.number, message.entry);
    this.listener.handleMessage(message);
  }

  /** @param {State} state */
  takeSeat({ name, token, round, acknowledged, room }) {
    const returning = !this.seated;
    if (room.turn !== this.seat.turn) this.seat.late = [];
    if (this.finish?.round !== round || this.finish.done === room.done) this.finish = null;
    Object.assign(this.seat, { name, token, turn: room.turn });
    this.seated = this.everSeated = true;
    this.downSince = null;
    this.round = round;
    this.lastNumber = Math.max(this.lastNumber, acknowledged);
    this.acknowledge(acknowledged);
    if (returning) this.seat.unjudged.forEach((guess) => this.send(guess));
    if (returning && this.finish) this.send(this.finish);
  }

  /**
   * @param {number} number
   * @param {Entry} entry
   */
  takeVerdict(number, entry) {
    const typed = this.seat.unjudged.find((guess) => guess.number === number)?.word;
    const isNew = !this.seat.late.some(({ word }) => word === entry.word);
    if (entry.verdict === "too late" && isNew) this.seat.late.push({ ...entry, spelled: typed ?? entry.word });
    this.acknowledge(number);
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
    this.schedule(this.isLongOutage ? SLOW_RETRY_DELAY : RETRY_DELAY, () => this.reconnect());
    if (problem) this.listener.handleProblem(problem);
  }

  /** Opens a socket, once a request for a file has shown that the host is there.
   * Firefox delays each socket that follows a failed one, by up to a minute, but never a request.
   */
  async reconnect() {
    this.disconnect();
    const probe = new AbortController();
    this.probe = probe;
    this.schedule(ANSWER_TIMEOUT, () => probe.abort());
    const answered = await hostAnswers(probe.signal);
    if (probe !== this.probe) return;
    this.probe = null;
    if (answered) {
      this.listener.handleProblem(this.unansweredSockets >= 2 ? "socket blocked" : "reconnecting");
      this.connect();
    } else {
      this.unansweredSockets = 0;
      this.retry(this.isLongOutage || !this.everSeated ? "host lost" : "reconnecting");
    }
  }

  /** Gives up for good, as the host has turned this guest away.
   * @param {string} refusal
   */
  stop(refusal) {
    this.disconnect();
    // A replaced token is in use elsewhere, and a removed one is how the room knows this browser.
    if (refusal !== "replaced" && refusal !== "removed") this.seat.forget();
    // The code was right until now, so the host has opened another room.
    this.listener.handleRefusal(refusal === "wrong code" && this.everSeated ? "new room" : refusal);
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

/** Whether the host serves a small file.
 * @param {AbortSignal} signal
 */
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
