// A round in play: the clock, the score, the verdicts and the words found.

/** @import {Board, Entry, Progress, State, Team, TeamWord} from "./messages.js" */
/** @import {Connection} from "./connection.js" */
import { byId, make, write } from "./dom.js";
import { upper } from "./letters.js";
import { _, ngettext, pgettext } from "./phrases.js";
import { Speller } from "./speller.js";
import { TrayView } from "./tray.js";
import { gradeName, joined, verdictText } from "./wording.js";

const FLASH_MILLISECONDS = 450;
const LOW_SECONDS = 10;
const REFUSALS_SHOWN = 3;
// A longer countdown begins with the shake on the host's screen.
const COUNTED_SECONDS = 3;

export class RoundView {
  /**
   * @param {() => Connection} connection gives the current one, as joining again replaces it
   * @param {() => void} onTimeUpOffline is called if the clock runs out while the link is down
   */
  constructor(connection, onTimeUpOffline) {
    this.connection = connection;
    this.onTimeUpOffline = onTimeUpOffline;
    this.speller = new Speller(
      (text, path) => this.showSpelling(text, path),
      (word, path) => this.guess(word, path),
    );
    this.tray = new TrayView(this.speller);
    /** @type {Board | null} */
    this.board = null;
    /** @type {State | null} The host's latest snapshot, or null once the host is gone. */
    this.state = null;
    /** @type {Entry[]} Each verdict of the round, the oldest first. */
    this.verdicts = [];
    /** @type {number[]} The dice of the latest guess, which its verdict lights. */
    this.lastPath = [];
    /** @type {Team | null} How the team stands, with all its words, if the room plays together. */
    this.team = null;
    this.minLength = 0;
    /** The host's id for this seat's part in the round of `board`. */
    this.turn = "";
    /** The milliseconds that were left when the host last said, and when that was. */
    this.time = { left: 0, at: 0 };
    /** Why no word may be made, or "" while they may. */
    this.halt = "";
    this.flashTimer = 0;
    byId("finish").onclick = () => this.toggleDone();
    setInterval(() => this.showTime(), 100);
  }

  /** The player's words, each once, with its verdict. */
  get words() {
    const judged = this.verdicts.filter(({ verdict }) => verdict !== "repeated" && verdict !== "too late");
    const all = [...judged, ...this.connection().seat.late];
    return all.filter((entry, at) => all.findIndex(({ word }) => word === entry.word) === at);
  }

  get done() {
    return this.connection().finish?.done ?? this.state?.room.done ?? false;
  }

  get secondsLeft() {
    const passed = this.state?.room.paused ? 0 : performance.now() - this.time.at;
    return Math.max(this.time.left - passed, 0) / 1000;
  }

  /** The sentence that says that the round has ended. */
  get ending() {
    return this.team && this.team.points === this.team.total ? _("You found every common word!") : _("The round is over.");
  }

  /** @param {State} state */
  showState(state) {
    const { board, room, words } = state;
    this.state = state;
    this.verdicts = [...words];
    this.team = room.team;
    this.minLength = room.min_length;
    if (board && room.turn !== this.turn) {
      this.board = board;
      this.turn = room.turn;
      this.halt = "waiting";
      this.tray.setBoard(board);
      this.speller.setBoard(null);
    }
    this.showWords();
    this.showProgress(state);
  }

  /** @param {Team} news the team's figures, and its new word */
  takeTeamNews(news) {
    this.team = { ...news, words: [...(this.team?.words ?? []), ...news.words] };
    this.showWords();
  }

  /** Takes no more words, until the host sends another state. */
  stop() {
    this.state = null;
    this.openOrHalt();
  }

  toggleDone() {
    if (!this.done) this.speller.send();
    this.connection().setDone(!this.done);
    this.openOrHalt();
  }

  /** Why no word may be made just now, or else "". */
  reasonToHalt() {
    const { phase, room } = this.state ?? {};
    if (phase !== "playing" && phase !== "grace") return "waiting";
    if (room?.paused) return "paused";
    if (this.done) return "you are done";
    if (this.secondsLeft) return "";
    // A host that has crashed goes on with the round, so only the host can say that it is over.
    return phase === "playing" && !this.connection().seated ? "no link" : "round over";
  }

  /** What to say of a reason to halt or, with none, of the words that may be made.
   * @param {string} halt
   */
  haltText(halt) {
    if (halt === "waiting") return _("Waiting for the host to start");
    if (halt === "paused") return _("The host has paused the round.");
    if (halt === "you are done") return _("You're done. The round ends when everybody is.");
    if (halt === "round over") return this.ending;
    if (halt === "no link") return "";
    return ngettext("{count} letter or more", "{count} letters or more", this.minLength);
  }

  /** Opens the dice to words or closes them, and says why, if that has changed. */
  openOrHalt() {
    const halt = this.reasonToHalt();
    const timeIsUp = halt === "round over" || halt === "no link";
    write("finish", this.done ? pgettext("button on a phone", "Play on") : pgettext("button on a phone", "I'm done"));
    byId("finish").hidden = this.state?.phase !== "playing" || timeIsUp || halt === "paused";
    if (halt === this.halt) return;
    if (timeIsUp && !this.halt) this.speller.sendIfTraced(this.minLength);
    if (halt === "no link") this.onTimeUpOffline();
    this.halt = halt;
    clearTimeout(this.flashTimer);
    this.speller.setBoard(halt ? null : this.board);
    this.tray.light([], halt === "paused" ? "covered" : halt && "over");
    this.showStatus("quiet", "", this.haltText(halt));
    // On a phone the keyboard would cover the dice.
    if (!halt && matchMedia("(pointer: fine)").matches) this.speller.input.focus();
  }

  /** Shows the time left and the others' word counts.
   * The time runs on the page's own stopwatch, so a phone's date does not matter.
   * @param {Progress} progress
   */
  showProgress({ left, counts }) {
    this.time = { left, at: performance.now() };
    const others = Object.entries(counts).filter(([name]) => name !== this.connection().seat.name);
    const items = others.map(([name, count]) => make("li", "", make("bdi", "", name), make("b", "", `${count}`)));
    if (items.length) items.unshift(make("li", "", _("Others' words:")));
    if (this.state?.room.tie_break) items.unshift(make("li", "", make("b", "stage", _("Tie-break"))));
    if (!this.team) byId("counts").replaceChildren(...items);
    this.showTime();
  }

  /** @param {Entry} entry */
  showVerdict(entry) {
    if (!this.board) return;
    const right = entry.verdict === "found";
    this.verdicts.push(entry);
    this.showWords();
    const nextBegun = this.speller.path.length > 0;
    // A word that is being swiped needs the verdict's line. The list of words has the verdict too.
    if (this.halt || this.speller.onDice) return;
    const praise = joined(`+${entry.points}`, entry.bonus ? _("rare word") : "");
    const finder = this.finderOfRepeat(entry);
    if (right) this.showStatus("right", `✓ ${entry.spelled}`, praise);
    else if (finder) this.showStatus("quiet", entry.spelled, _("Found by {name}", { name: finder }));
    else this.showStatus("wrong", `✗ ${entry.spelled}`, this.reason(entry));
    if (nextBegun) return;
    if (finder) this.tray.light(this.lastPath);
    else this.tray.light(this.lastPath, right ? "right" : "wrong");
    clearTimeout(this.flashTimer);
    this.flashTimer = setTimeout(() => this.tray.light([]), FLASH_MILLISECONDS);
  }

  /** Who found the word first, if the guess repeats one on the team's list.
   * @param {Entry} entry
   */
  finderOfRepeat({ word, verdict }) {
    return verdict === "repeated" ? this.team?.words.find((one) => one.word === word)?.finder : undefined;
  }

  /**
   * @param {string} text
   * @param {number[]} path
   */
  showSpelling(text, path) {
    if (this.halt || !this.board) return;
    clearTimeout(this.flashTimer);
    this.tray.light(path);
    // The last verdict stays in view while the next word is typed.
    const showsAWord = byId("verdict").classList.contains("spelling");
    if (this.speller.onDice) this.showStatus("spelling", upper(this.board, text), "");
    else if (showsAWord) this.showStatus("quiet", "", "");
  }

  /**
   * @param {string} word
   * @param {number[]} path
   */
  guess(word, path) {
    this.lastPath = path;
    this.connection().guess(word);
    this.showWords();
  }

  /** Writes the line that holds a verdict, or the word being swiped.
   * @param {string} style
   * @param {string} word
   * @param {string} remark
   */
  showStatus(style, word, remark) {
    byId("verdict").className = `in-play ${style}`;
    byId("verdict").replaceChildren(make("b", "", word), make("span", "", remark));
  }

  /** Shows the score, and the words: the found ones, the latest few mistakes and the unjudged. */
  showWords() {
    const found = this.words.filter(({ verdict }) => verdict === "found");
    const { team } = this;
    write("word-count", (team?.words ?? found).length);
    write("score", team?.points ?? found.reduce((sum, { points }) => sum + points, 0));
    const mistakes = this.verdicts.filter((entry) => entry.verdict !== "found" && !this.finderOfRepeat(entry));
    const refused = mistakes.slice(team ? -1 : -REFUSALS_SHOWN);
    const judged = this.verdicts.filter((entry) => (entry.verdict === "found" && !team) || refused.includes(entry));
    const chips = [
      ...(team?.words ?? []).map((word) => this.teamChip(word)),
      ...judged.map((entry) => this.chip(entry)),
      ...this.connection().unjudged.map((word) => make("li", "chip unjudged", `${word}…`)),
    ];
    byId("found").replaceChildren(...chips.reverse());
    this.showWordsLeft((team?.words ?? found).filter(({ bonus }) => !bonus));
    this.tray.fade(team?.spent ?? [], team?.starts ?? []);
    byId("legend").hidden = !team?.starts.some(Boolean);
    if (team) this.showGrade(team);
  }

  /** @param {Team} team */
  showGrade({ grade, next_grade, needed }) {
    const goal = needed ? _("{points} more for {grade}", { points: needed, grade: gradeName(next_grade) }) : "";
    byId("counts").replaceChildren(make("li", "", make("b", "stage", gradeName(grade))), make("li", "", goal));
  }

  /** @param {TeamWord} word */
  teamChip({ spelled, finder, bonus }) {
    const isOwn = finder === this.connection().seat.name;
    const classes = `chip${bonus ? " bonus" : ""}${isOwn ? " mine" : ""}`;
    return make("li", classes, spelled, make("small", "", make("bdi", "", finder)));
  }

  /** Shows how many common words of each length are still to be found.
   * @param {{word: string}[]} found the common ones
   */
  showWordsLeft(found) {
    const lengths = this.board?.lengths ?? [];
    const longest = lengths.length - 1;
    const groups = lengths.flatMap((count, length) => {
      const taken = found.filter(({ word }) => Math.min([...word].length, longest) === length).length;
      const label = `${length}${length === longest ? "+" : ""}:`;
      return count ? [" ", make("span", "", label, make("b", "", `${count - taken}`))] : [];
    });
    // Hundreds of words still to find would only daunt a Beginner.
    const isBeginner = this.state?.room.scoring === "friendly" && this.state.room.skill === "beginner";
    if (isBeginner) byId("left").replaceChildren(_("Double points"));
    else byId("left").replaceChildren(_("Left, by length"), " ", make("span", "lengths", ...groups));
  }

  /** @param {Entry} entry */
  chip(entry) {
    const { spelled, points, bonus, verdict } = entry;
    if (verdict !== "found") return make("li", "chip refused", `✗ ${spelled}`, make("small", "", this.reason(entry)));
    return make("li", bonus ? "chip bonus" : "chip", spelled, make("small", "", `${points}`));
  }

  /** @param {Entry} entry */
  reason({ verdict }) {
    return verdictText(verdict, this.minLength);
  }

  /** Shows the countdown and the clock, and closes the dice when the time is up. */
  showTime() {
    const left = this.secondsLeft;
    this.openOrHalt();
    const whole = this.board?.seconds ?? 1;
    const hasClock = this.state?.room.has_clock ?? true;
    write("count", left > COUNTED_SECONDS ? "?" : Math.max(Math.ceil(left), 1));
    byId("clock").hidden = byId("time-bar").hidden = !hasClock;
    const seconds = Math.ceil(left);
    write("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    byId("clock").classList.toggle("low", seconds <= LOW_SECONDS);
    byId("time-bar").setAttribute("value", String(left / whole));
  }
}
