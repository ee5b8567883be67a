// A round in play: the clock, the score, the verdicts and the words found.

/** @import {Board, Entry, Progress, State} from "./messages.js" */
/** @import {Link} from "./link.js" */
import { byId, make, write } from "./dom.js";
import { say } from "./phrases.js";
import { Speller } from "./speller.js";
import { Tray } from "./tray.js";

const FLASH = 450;
const LOW_SECONDS = 10;

export class Play {
  /** @param {() => Link} link */
  constructor(link) {
    this.link = link;
    this.speller = new Speller(
      (text, path) => this.spelling(text, path),
      (word, path) => this.guess(word, path),
    );
    this.tray = new Tray(this.speller);
    /** @type {Board | null} */
    this.board = null;
    /** @type {Entry[]} */
    this.words = [];
    /** @type {number[]} */
    this.lastPath = [];
    this.round = 0;
    this.deadline = 0;
    this.flash = 0;
    setInterval(() => this.showTime(), 100);
  }

  /** @param {State} state */
  take({ board, round, phase, words }) {
    this.words = words;
    if (board && round !== this.round) {
      [this.board, this.round] = [board, round];
      this.tray.lay(board);
      this.speller.use(null);
      this.tell("quiet", "", say("letters or more", { min_length: board.min_length }));
    }
    const opening = phase === "playing" && !this.speller.board;
    this.speller.use(phase === "playing" ? board : null);
    // On a phone the keyboard would cover the dice.
    if (opening && matchMedia("(pointer: fine)").matches) this.speller.input.focus();
    if (phase !== "playing") clearTimeout(this.flash);
    if (phase === "grace") {
      this.tray.light([], "over");
      this.tell("wrong", "", say("too late"));
    }
    this.showWords();
  }

  /** A duration on the page's own stopwatch, so a phone's date does not matter.
   * @param {Progress} progress
   */
  progress({ left, counts }) {
    this.deadline = performance.now() + left;
    const others = Object.entries(counts).filter(([name]) => name !== this.link().seat.name);
    const items = others.map(([name, count]) => make("li", "", make("bdi", "", name), make("b", "", `${count}`)));
    if (items.length) items.unshift(make("li", "", say("others' words")));
    byId("counts").replaceChildren(...items);
    this.showTime();
  }

  /** @param {Entry} entry */
  judged(entry) {
    if (!this.board) return;
    const right = entry.verdict === "found";
    const known = this.words.some(({ word }) => word === entry.word);
    if (!known && entry.verdict !== "too late") this.words.push(entry);
    this.showWords();
    if (!this.speller.board || this.speller.path.length) return;
    const praise = `+${entry.points}${entry.bonus ? ` · ${say("bonus")}` : ""}`;
    if (right) this.tell("right", `✓ ${entry.spelled}`, praise);
    else this.tell("wrong", `✗ ${entry.word}`, say(entry.verdict, { min_length: this.board.min_length }));
    this.tray.light(this.lastPath, right ? "right" : "wrong");
    clearTimeout(this.flash);
    this.flash = setTimeout(() => this.tray.light([]), FLASH);
  }

  /**
   * @param {string} text
   * @param {number[]} path
   */
  spelling(text, path) {
    clearTimeout(this.flash);
    this.tray.light(path);
    // The last verdict stays in view while the next word is typed.
    const typing = document.activeElement === this.speller.input;
    if (!typing) this.tell("spelling", text.toUpperCase(), "");
  }

  /**
   * @param {string} word
   * @param {number[]} path
   */
  guess(word, path) {
    this.lastPath = path;
    this.link().guess(word);
    this.showWords();
  }

  /**
   * @param {string} mood
   * @param {string} word
   * @param {string} remark
   */
  tell(mood, word, remark) {
    byId("verdict").className = `in-play ${mood}`;
    byId("verdict").replaceChildren(make("b", "", word), make("span", "", remark));
  }

  showWords() {
    const found = this.words.filter(({ verdict }) => verdict === "found");
    write("word-count", found.length);
    write("score", found.reduce((sum, { points }) => sum + points, 0));
    const chips = [
      ...found.map(({ spelled, points, bonus }) =>
        make("li", bonus ? "chip bonus" : "chip", spelled, make("small", "", `${points}`)),
      ),
      ...this.link().unjudged.map((word) => make("li", "chip unjudged", `${word}…`)),
    ];
    byId("found").replaceChildren(...chips.reverse());
  }

  showTime() {
    const left = Math.max(this.deadline - performance.now(), 0) / 1000;
    const seconds = Math.ceil(left);
    write("count", Math.max(seconds, 1));
    write("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    byId("clock").classList.toggle("low", seconds <= LOW_SECONDS);
    byId("sand").setAttribute("value", String(left / (this.board?.seconds ?? 1)));
  }
}
