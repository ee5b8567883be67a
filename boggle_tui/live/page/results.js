// After a round: the standings and the player's own words, each with its path and its meaning.

/** @import {Board, Entry, Meaning, Summary, Word} from "./messages.js" */
/** @import {TrayView} from "./tray.js" */
import { byId, make, write } from "./dom.js";
import { trace } from "./paths.js";
import { say } from "./phrases.js";
import { headline, matchStatus, ownPlace, tables } from "./standings.js";

/** @typedef {{title: string, count: number, content: Node[]}} Tab */

export class ResultsView {
  /**
   * @param {TrayView} tray
   * @param {(word: string) => void} askMeaning
   */
  constructor(tray, askMeaning) {
    this.tray = tray;
    this.askMeaning = askMeaning;
    this.tab = 0;
    this.chosen = "";
    this.heading = "";
  }

  reset() {
    [this.tab, this.chosen] = [0, ""];
  }

  /**
   * @param {Board} board
   * @param {Entry[]} words
   * @param {Summary | null} summary null where the host went before it sent one
   * @param {string} me
   */
  show(board, words, summary, me) {
    write("headline", summary ? headline(summary, me) : say("your words"));
    write("own-place", summary ? ownPlace(summary, me) : "");
    write("leader", summary ? matchStatus(summary.match) : "");
    const tabs = [this.foundTab(board, words, summary), this.incorrectTab(board, words)];
    const unjudged = this.unjudgedTab(board, words);
    if (unjudged.count) tabs.push(unjudged);
    if (summary) {
      const missed = summary.missed.map((word) => this.chip(board, word, "", `${word.points}`));
      tabs.unshift({ title: "standings", count: summary.players, content: tables(summary, me) });
      tabs.push({ title: "missed", count: missed.length, content: [list(missed)] });
    }
    const buttons = tabs.map(({ title, count }, at) => {
      const button = make("button", "", make("b", "", `${count}`), say(title));
      button.onclick = () => this.openTab(tabs, at);
      return button;
    });
    byId("tabs").replaceChildren(...buttons);
    this.openTab(tabs, Math.min(this.tab, tabs.length - 1));
    if (this.chosen) return;
    this.tray.light([]);
    const best = summary?.missed[0];
    byId("meaning").replaceChildren(make("p", "quiet", say("tap a word")));
    if (best) this.choose(board, best, say("best missed"));
  }

  /** @param {Meaning} meaning */
  showMeaning({ word, senses }) {
    if (word !== this.chosen) return;
    const lines = senses.flatMap(([lemma = "", part = "", gloss = ""]) => {
      const repeated = lemma.toLowerCase() === this.heading.toLowerCase();
      const label = `${repeated ? "" : lemma} ${part}`.trim();
      return label || gloss ? [make("p", "sense", make("i", "", `${label} `), gloss)] : [];
    });
    byId("meaning").querySelectorAll(".sense").forEach((line) => line.remove());
    byId("meaning").append(...lines);
  }

  /**
   * @param {Board} board
   * @param {Entry[]} words
   * @param {Summary | null} summary
   * @returns {Tab}
   */
  foundTab(board, words, summary) {
    const found = words.filter(({ verdict }) => verdict === "found");
    const chips = found
      .sort((one, other) => other.word.length - one.word.length)
      .map((entry) => {
        if (summary?.shared.includes(entry.word)) return this.chip(board, entry, "shared", "0");
        const unique = summary && summary.players > 1 && summary.unique.includes(entry.word);
        return this.chip(board, entry, unique ? "unique" : "", `${entry.points}`);
      });
    const key = summary ? [make("p", "quiet", say(summary.crowded ? "large room" : "small room"))] : [];
    return { title: "found", count: found.length, content: [list(chips), ...key] };
  }

  /**
   * @param {Board} board
   * @param {Entry[]} words
   * @returns {Tab}
   */
  incorrectTab(board, words) {
    const chips = words
      .filter(({ verdict }) => verdict !== "found" && verdict !== "unjudged")
      .map((entry) => this.chip(board, entry, "", say(entry.verdict, { min_length: board.min_length })));
    return { title: "incorrect", count: chips.length, content: [list(chips)] };
  }

  /**
   * @param {Board} board
   * @param {Entry[]} words
   * @returns {Tab}
   */
  unjudgedTab(board, words) {
    const chips = words
      .filter(({ verdict }) => verdict === "unjudged")
      .map((entry) => this.chip(board, entry, "unjudged", ""));
    return { title: "not judged", count: chips.length, content: [list(chips)] };
  }

  /**
   * @param {Tab[]} tabs
   * @param {number} chosen
   */
  openTab(tabs, chosen) {
    this.tab = chosen;
    [...byId("tabs").children].forEach((button, at) => button.setAttribute("aria-pressed", `${at === chosen}`));
    byId("panel").replaceChildren(...(tabs[chosen]?.content ?? []));
    byId("panel").scrollTop = 0;
  }

  /** A word's button.
   * @param {Board} board
   * @param {Word} word
   * @param {string} kind a class, and the phrase that explains it
   * @param {string} note
   */
  chip(board, word, kind, note) {
    const chip = make("button", `chip ${kind}`, make("span", "", word.spelled), make("small", "", note));
    chip.onclick = () => {
      this.choose(board, word, kind && say(kind));
      chip.classList.add("chosen");
    };
    return chip;
  }

  /** Lights a word's path, and asks the host for its meaning.
   * @param {Board} board
   * @param {Word} word
   * @param {string} remark
   */
  choose(board, { word, spelled }, remark) {
    [this.chosen, this.heading] = [word, spelled];
    this.tray.light(trace(board, word));
    byId("panel").querySelector(".chosen")?.classList.remove("chosen");
    byId("meaning").replaceChildren(make("p", "quiet", remark), make("h3", "", spelled));
    this.askMeaning(word);
  }
}

/** @param {Node[]} chips */
function list(chips) {
  return make("ul", "chips", ...chips.map((chip) => make("li", "", chip)));
}
