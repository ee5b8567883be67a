// Joins the room, and shows the part of the page that its phase calls for.

/** @import {Problem} from "./connection.js" */
/** @import {Entry, Message, State} from "./messages.js" */
import { Connection } from "./connection.js";
import { byId, field, make, write } from "./dom.js";
import { writeLabels } from "./labels.js";
import { levelButtons, ruleSentence } from "./levels.js";
import { askToJoin, askToRename } from "./nameform.js";
import { _, loadPhrases, pgettext, roomLanguage } from "./phrases.js";
import { RoundView } from "./round.js";
import { ResultsView } from "./results.js";
import { headline, roundTitle, totalsTable } from "./standings.js";
import { keepScreenOn } from "./wakelock.js";
import { troubleText } from "./wording.js";

const CARD_SECTIONS = ["join", "connecting", "removed", "lobby", "countdown", "reveal"];

export class RoomView {
  constructor() {
    this.connection = new Connection(location.hash.slice(1), this);
    /** @type {State | null} The host's latest snapshot. */
    this.state = null;
    this.renaming = false;
    /** The room's language when the phrases were last fetched. */
    this.language = roomLanguage();
    this.round = new RoundView(() => this.connection, () => this.handleProblem("reconnecting"));
    this.results = new ResultsView(
      this.round.tray,
      (word) => this.askMeaning(word),
      () => [...this.levelChoice(), this.seatActions()],
    );
  }

  /** Returns to the seat that this browser has, or else asks for a name. */
  start() {
    byId("retry").onclick = () => this.connect();
    for (const id of ["start", "next"]) {
      byId(id).onclick = () => this.connection.send({ type: "start", round: this.connection.round });
    }
    byId("rejoin").onclick = () => this.handleRefusal("another code");
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.connection.wake();
    });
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
    this.connection.seat.request(name);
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
    if (message.type === "state") this.takeState(message);
    else if (message.type === "verdict") this.takeVerdict(message.entry);
    else if (message.type === "tick") this.round.showProgress(message);
    else if (message.type === "team") this.round.takeTeamNews(message);
    else if (message.type === "roster") this.showNames(message.names);
    else if (message.type === "meaning") this.results.takeMeaning(message);
  }

  /** @param {Problem} problem */
  handleProblem(problem) {
    // Words can be promised only while there is time, and before a seat the card says "Connecting".
    const playing = this.state?.phase === "playing";
    if (problem !== "reconnecting" || (playing && this.round.secondsLeft)) write("notice", troubleText(problem));
    else if (playing) write("notice", _("Reconnecting…"));
    else write("notice", this.state ? _("Connecting…") : "");
    if (problem !== "reconnecting" && this.connection.isLongOutage) {
      keepScreenOn(false);
      this.showOwnWords();
    }
    if (byId("game").className === "results") this.results.showMeaning();
  }

  /** @param {string} refusal */
  handleRefusal(refusal) {
    keepScreenOn(false);
    this.round.stop();
    write("notice", "");
    byId("next").hidden = true;
    byId("game").toggleAttribute("data-closed", refusal === "closed");
    if (refusal === "closed" && this.state?.board) {
      write("notice", troubleText(refusal));
      this.showOwnWords();
      this.results.showMeaning();
    } else if (refusal === "removed") show("removed");
    else this.askName(refusal);
  }

  /** @param {State} state */
  takeState(state) {
    if (state.phase !== "results" || state.room.turn !== this.state?.room.turn) this.results.reset();
    this.state = state;
    keepScreenOn(true);
    write("notice", "");
    // The dice must be in view first, or the field for words could not take the focus.
    if (state.phase === "playing") show("playing");
    this.round.showState(state);
    this.showState(state);
    this.followLanguage(state.room.language);
  }

  /** @param {Entry} entry */
  takeVerdict(entry) {
    this.round.showVerdict(entry);
    // Between rounds it is for a word that came too late, which the lobby and the results list.
    if (this.state && ["lobby", "results"].includes(this.state.phase)) this.showState(this.state);
  }

  /** Fetches the phrases again if the host has changed the room's language, which may be the page's.
   * @param {string} language
   */
  async followLanguage(language) {
    if (language === this.language) return;
    this.language = language;
    // After a failure no language is noted, so that the next state tries again.
    await loadPhrases().then(writeLabels, () => (this.language = ""));
    if (this.state) this.showState(this.state);
  }

  /** @param {State} state */
  showState({ phase, name, names, match, board, summary, room }) {
    const betweenRounds = phase === "lobby" || phase === "results";
    this.renaming &&= betweenRounds;
    write("welcome", _("You're in, {name}!", { name }));
    for (const id of ["rule", "starting-rule"]) write(id, ruleSentence(room.scoring));
    document.body.style.setProperty("--own", room.colour);
    byId("start").hidden = byId("next").hidden = !room.may_start;
    write("next", match.played ? _("Start the next round") : _("Start a new match"));
    write("look-up", [this.round.ending, _("Look at the big screen!")].join(" "));
    byId("waiting").hidden = room.may_start;
    for (const id of ["coming", "starting"]) {
      write(id, room.tie_break ? _("Tie-break") : roundTitle(match, match.played + 1));
    }
    this.showNames(names);
    this.showLobbyNews();
    if (betweenRounds && (this.renaming || room.name_problem)) {
      askToRename(name, room.name_problem, (wanted) => this.rename(wanted));
      return show("join");
    }
    if (room.revealing) return show("reveal");
    show(phase === "grace" ? "playing" : phase);
    if (board && summary) this.results.show(board, this.round.words, summary, name, room);
  }

  /** Tells a player who missed the last round how the match stands, and which words came late. */
  showLobbyNews() {
    const { name = "", room } = this.state ?? {};
    const match = room?.scoring === "together" ? null : room?.standing;
    const late = this.connection.seat.late.map(({ spelled }) => spelled);
    byId("standing").replaceChildren(
      ...(match?.over ? [make("h2", "", headline({ match, standings: [] }, name))] : []),
      ...(match ? totalsTable(match, name) : []),
      ...(late.length ? [make("p", "", `✗ ${late.join(", ")}: `, _("too late"))] : []),
    );
    byId("lobby-levels").replaceChildren(...this.levelChoice());
    byId("lobby-actions").replaceChildren(this.seatActions());
  }

  /** @param {string[]} names */
  showNames(names) {
    if (this.state) this.state.names = names;
    write("present", _("In the room: {count}", { count: names.length }));
    const chips = names.map((name) => make("li", name === this.state?.name ? "chip own" : "chip", name));
    byId("names").replaceChildren(...chips);
  }

  /** Shows the player's words in place of the results, which the host has not sent. */
  showOwnWords() {
    if (!this.state?.board || byId("game").className === "results") return;
    this.round.stop();
    const { board, name, room } = this.state;
    const words = [...this.round.words, ...this.connection.unjudged.map(unjudgedEntry)];
    this.results.show(board, words, null, name, { ...room, ruling: null });
    show("results");
  }

  /** Asks the host for a word's meaning, and returns what to say until it comes.
   * @param {string} word
   */
  askMeaning(word) {
    this.connection.send({ type: "define", word });
    return this.connection.seated ? "…" : _("Meanings come from the host, who is not connected.");
  }

  /** The buttons that choose the player's level, if the next round has levels. */
  levelChoice() {
    const room = this.state?.room;
    if (room?.scoring !== "friendly") return [];
    return [levelButtons(room.skill, (skill) => this.connection.send({ type: "skill", skill }))];
  }

  /** The buttons that change the player's name and give up the seat. */
  seatActions() {
    const rename = make("button", "", _("Change name"));
    const leave = make("button", "", pgettext("button on a phone", "Leave"));
    rename.onclick = () => {
      if (!this.state) return;
      this.renaming = true;
      field("name").value = this.state.name;
      this.showState(this.state);
      field("name").select();
    };
    leave.onclick = () => {
      this.connection.leave();
      this.handleRefusal("");
    };
    return make("div", "actions seat", rename, leave);
  }

  /** Asks the host for that name. The present one needs no answer, so it works without the host.
   * @param {string} name
   */
  rename(name) {
    this.renaming = false;
    this.connection.send({ type: "rename", name });
    if (this.state?.name !== name) return;
    this.state.room.name_problem = "";
    this.showState(this.state);
  }

  /** @param {string} refusal why the last attempt failed, or "" */
  askName(refusal) {
    const { code, seat } = this.connection;
    this.state = null;
    show("join");
    askToJoin({ code, name: seat.name }, refusal, (...answer) => this.join(...answer));
  }
}

/**
 * @param {string} word
 * @returns {Entry}
 */
function unjudgedEntry(word) {
  return { word, spelled: word, points: 0, verdict: "unjudged", bonus: false };
}

/** @param {"join" | "connecting" | "removed" | "lobby" | "countdown" | "playing" | "reveal" | "results"} view */
function show(view) {
  const onCard = CARD_SECTIONS.includes(view);
  byId("card").hidden = !onCard;
  byId("game").hidden = onCard;
  byId("card").className = byId("game").className = view;
  for (const id of CARD_SECTIONS) byId(id).hidden = id !== view;
}
