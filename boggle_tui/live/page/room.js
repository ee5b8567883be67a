// Joins the room, and shows the part of the page that its phase calls for.

/** @import {Problem} from "./connection.js" */
/** @import {Message, State} from "./messages.js" */
import { Connection } from "./connection.js";
import { byId, field, make, write } from "./dom.js";
import { say } from "./phrases.js";
import { RoundView } from "./round.js";
import { ResultsView } from "./results.js";
import { roundTitle } from "./standings.js";
import { keepScreenOn } from "./wakelock.js";

const CARD_SECTIONS = ["join", "connecting", "removed", "lobby", "countdown"];

export class RoomView {
  constructor() {
    this.connection = new Connection(location.hash.slice(1), this);
    /** @type {State | null} The host's latest snapshot. */
    this.state = null;
    this.round = new RoundView(() => this.connection);
    this.results = new ResultsView(this.round.tray, (word) => this.connection.send({ type: "define", word }));
  }

  /** Returns to the seat that this browser has, or else asks for a name. */
  start() {
    byId("join").onsubmit = (event) => {
      event.preventDefault();
      this.join(field("code").value, field("name").value);
    };
    document.addEventListener("visibilitychange", () => document.hidden || this.connection.wake());
    addEventListener("online", () => this.connection.wake());
    if (this.connection.seat.token) this.connect();
    else this.askName("");
  }

  /**
   * @param {string} code
   * @param {string} name
   */
  join(code, name) {
    this.connection.disconnect();
    this.connection = new Connection(code, this);
    this.connection.seat.name = name;
    history.replaceState(null, "", `#${this.connection.code}`);
    this.connect();
  }

  connect() {
    this.state = null;
    show("connecting");
    this.connection.connect();
  }

  /** @param {Message} message */
  handleMessage(message) {
    if (message.type === "state") this.showState(message);
    else if (message.type === "verdict") this.round.showVerdict(message.entry);
    else if (message.type === "tick") this.round.showProgress(message);
    else if (message.type === "roster") this.showNames(message.names);
    else if (message.type === "meaning") this.results.showMeaning(message);
  }

  /** @param {Problem} problem */
  handleProblem(problem) {
    // Only a player in a round has words to keep, and before a seat the card says "Connecting".
    if (problem !== "reconnecting" || this.state?.board) write("notice", say(problem));
    else write("notice", this.state ? say("connecting") : "");
    if (problem !== "reconnecting" && this.connection.longDown) {
      keepScreenOn(false);
      this.showOwnWords();
    }
  }

  /** @param {string} refusal */
  handleRefusal(refusal) {
    keepScreenOn(false);
    this.round.speller.setBoard(null);
    write("notice", "");
    if (refusal === "closed" && this.state?.board) {
      write("notice", say(refusal));
      this.showOwnWords();
    } else if (refusal === "removed") show("removed");
    else this.askName(refusal);
  }

  /** @param {State} state */
  showState(state) {
    if (state.phase !== "results" || state.round !== this.state?.round) this.results.reset();
    this.state = state;
    keepScreenOn(true);
    write("notice", "");
    write("welcome", say("welcome", { name: state.name }));
    for (const id of ["coming", "starting"]) write(id, roundTitle(state.match, state.match.played + 1));
    this.showNames(state.names);
    show(state.phase === "grace" ? "playing" : state.phase);
    this.round.showState(state);
    if (state.board && state.summary) this.results.show(state.board, state.words, state.summary, state.name);
  }

  /** @param {string[]} names */
  showNames(names) {
    write("present", say("present", { count: names.length }));
    const chips = names.map((name) => make("li", name === this.state?.name ? "chip own" : "chip", name));
    byId("names").replaceChildren(...chips);
  }

  /** Shows the player's words in place of the results, which the host has not sent. */
  showOwnWords() {
    if (!this.state?.board || byId("game").className === "results") return;
    this.round.speller.setBoard(null);
    const unjudged = this.connection.unjudged.map((word) => ({ word, spelled: word, points: 0, verdict: "unjudged", bonus: false }));
    this.results.show(this.state.board, [...this.round.words, ...unjudged], null, this.state.name);
    show("results");
  }

  /** @param {string} refusal why the last attempt failed, or "" */
  askName(refusal) {
    const { code, seat } = this.connection;
    write("refusal", refusal && say(refusal));
    field("code").value = code;
    field("name").value = seat.name;
    byId("code-field").hidden = Boolean(code) && refusal !== "wrong code";
    show("join");
    field(byId("code-field").hidden ? "name" : "code").focus();
  }
}

/** @param {"join" | "connecting" | "removed" | "lobby" | "countdown" | "playing" | "results"} view */
function show(view) {
  const onCard = CARD_SECTIONS.includes(view);
  byId("card").hidden = !onCard;
  byId("game").hidden = onCard;
  byId("card").className = byId("game").className = view;
  for (const id of CARD_SECTIONS) byId(id).hidden = id !== view;
}
