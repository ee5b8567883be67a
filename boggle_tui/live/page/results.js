// After a round: the standings and the player's own words, each with its path and its meaning.

/** @import {Board, Entry, Facts, Meaning, Ruling, Summary, Team, Word} from "./messages.js" */
/** @import {TrayView} from "./tray.js" */
import { byId, make, write } from "./dom.js";
import { fold, lower } from "./letters.js";
import { ruleSentence } from "./levels.js";
import { isBeginner, showOutcome } from "./outcome.js";
import { trace } from "./paths.js";
import { _, ngettext, pgettext } from "./phrases.js";
import { ruleNote, tables } from "./standings.js";
import { verdictText } from "./wording.js";

const MOST_LISTED = 4;

/** @typedef {{title: string, count?: number, content: Node[]}} Tab */

export class ResultsView {
  /**
   * @param {TrayView} tray
   * @param {(word: string) => string} askMeaning returns what to say until the meaning comes
   * @param {() => Node[]} seatActions makes the buttons that go under the standings
   */
  constructor(tray, askMeaning, seatActions) {
    this.tray = tray;
    this.askMeaning = askMeaning;
    this.seatActions = seatActions;
    this.tab = 0;
    /** Whether a Beginner has asked for all the missed words, and not just the easy ones. */
    this.allMissed = false;
    /** The word that the player tapped, or "". */
    this.chosen = "";
    /** @type {Word & {board: Board} | null} The word whose path and meaning are in view. */
    this.shown = null;
    /** @type {Map<string, () => void>} For each listed word, the function that shows it. */
    this.choices = new Map();
    /** @type {Map<string, string[][]>} The senses that the host has sent, by word. */
    this.senses = new Map();
  }

  reset() {
    this.tab = 0;
    this.chosen = "";
    this.allMissed = false;
    this.senses.clear();
    byId("panel").scrollTop = 0;
  }

  /** Shows the results, or brings them up to date with the same tab, word and place in the list.
   * @param {Board} board
   * @param {Entry[]} words
   * @param {Summary | null} summary null where the host went before it sent one
   * @param {string} me
   * @param {Facts} facts
   */
  show(board, words, summary, me, facts) {
    const { scrollTop } = byId("panel");
    const beginner = isBeginner(summary, me);
    this.choices.clear();
    showOutcome(board, summary, facts.team, me);
    showNews(words, summary, facts);
    // Beside the next round's rule, the old one would read as a contradiction.
    const note = summary?.scoring === facts.scoring ? ruleNote(summary) : "";
    const tabs = [this.foundTab(board, words, summary, note), this.incorrectTab(board, words, facts.min_length)];
    const unjudged = this.unjudgedTab(board, words);
    if (unjudged.count) tabs.push(unjudged);
    if (summary) {
      const everybody = facts.team ? this.teamTab(board, facts.team) : standingsTab(summary, me, note);
      everybody.content = [...this.lessonWords(board, summary), ...everybody.content, ...this.seatActions()];
      // A Beginner sees their own words first.
      tabs.splice(beginner ? 1 : 0, 0, everybody);
      tabs.push(this.missedTab(board, summary, () => this.show(board, words, summary, me, facts)));
    }
    this.showTabs(tabs);
    byId("panel").scrollTop = scrollTop;
    const showChosen = this.choices.get(this.chosen);
    if (showChosen) showChosen();
    else this.showFirstWord(board, words, summary, beginner);
  }

  /** @param {Tab[]} tabs */
  showTabs(tabs) {
    const buttons = tabs.map(({ title, count }, at) => {
      const button = make("button", "", make("b", "", `${count ?? ""}`), title);
      button.onclick = () => this.openTab(tabs, at);
      return button;
    });
    byId("tabs").replaceChildren(...buttons);
    this.openTab(tabs, Math.min(this.tab, tabs.length - 1));
  }

  /** Before any word is tapped, shows the best missed one or, to a Beginner, their praised one.
   * @param {Board} board
   * @param {Entry[]} words
   * @param {Summary | null} summary
   * @param {boolean} beginner
   */
  showFirstWord(board, words, summary, beginner) {
    const late = lateWords(words).map(({ word }) => word);
    const best = summary?.missed.find(({ word }) => !late.includes(word));
    const praised = words.find(({ spelled }) => spelled === summary?.praise.word);
    if (beginner && praised) this.showWord(board, praised, "");
    else if (!beginner && best) this.showWord(board, best, _("The best that you missed"));
    else {
      this.shown = null;
      this.tray.light([]);
      byId("meaning").replaceChildren(make("p", "quiet", _("Tap a word to see its path.")));
    }
  }

  /** @param {Meaning} meaning */
  takeMeaning({ word, senses }) {
    this.senses.set(word, senses);
    if (word === this.shown?.word) this.showMeaning();
  }

  /** Writes the shown word's meaning. If it hasn't come, asks for it and says why there is none. */
  showMeaning() {
    if (!this.shown) return;
    const { board, word, spelled } = this.shown;
    const senses = this.senses.get(word);
    const lines = (senses ?? []).flatMap((sense) => senseLine(board, sense, spelled));
    const isDefined = senses?.some(([, , gloss]) => gloss);
    if (!isDefined) lines.push(make("p", "no-sense quiet", senses ? _("No definition") : this.askMeaning(word)));
    byId("meaning").querySelectorAll(".sense, .no-sense").forEach((line) => line.remove());
    byId("meaning").append(...lines);
  }

  /**
   * @param {Board} board
   * @param {Entry[]} words
   * @param {Summary | null} summary
   * @param {string} note goes under the words
   * @returns {Tab}
   */
  foundTab(board, words, summary, note) {
    const found = words.filter(({ verdict }) => verdict === "found");
    const hasOpponents = summary && summary.players > 1 && summary.scoring !== "together";
    const chips = longestFirst(found).map((entry) => {
      const finders = summary?.finders[entry.word];
      // Every object has a "constructor", which is a word too.
      const others = Array.isArray(finders) ? _("Also found by {names}", { names: listed(finders) }) : "";
      if (summary?.shared.includes(entry.word)) return this.chip(board, entry, "shared", "0", others);
      if (hasOpponents && summary.unique.includes(entry.word)) {
        return this.chip(board, entry, "unique", `${entry.points}`, _("★ Only you found it"));
      }
      return this.chip(board, entry, "", `${entry.points}`, others);
    });
    // Translators: 9 characters fit.
    return { title: pgettext("tab on a phone", "Found"), count: found.length, content: [chipList(chips), make("p", "quiet", note)] };
  }

  /**
   * @param {Board} board
   * @param {Team} team
   * @returns {Tab}
   */
  teamTab(board, { words }) {
    const chips = longestFirst(words).map((word) =>
      this.chip(board, word, "", word.finder, _("Found by {name}", { name: word.finder })),
    );
    // Translators: 9 characters fit.
    return { title: pgettext("tab on a phone", "Our words"), count: chips.length, content: [chipList(chips)] };
  }

  /** The teacher's words that were on the board, each with its number of finders.
   * @param {Board} board
   * @param {Summary} summary
   */
  lessonWords(board, { lesson_words }) {
    const chips = lesson_words.map((word) => {
      const finders = ngettext("Found by {count} player", "Found by {count} players", word.finders);
      return this.chip(board, word, "", `× ${word.finders}`, finders);
    });
    // Translators: the words of a teacher's list.
    return chips.length ? [make("h3", "", _("The week's words, and how many found each")), chipList(chips)] : [];
  }

  /** The missed words. A Beginner gets a few easy ones, and a button for the whole list.
   * @param {Board} board
   * @param {Summary} summary
   * @param {() => void} showAgain
   * @returns {Tab}
   */
  missedTab(board, { missed, easy }, showAgain) {
    const few = easy.length > 0 && easy.length < missed.length && !this.allMissed;
    const words = few ? missed.filter(({ word }) => easy.includes(word)) : missed;
    const chips = chipList(words.map((word) => this.chip(board, word, "", `${word.points}`, "")));
    // Translators: 9 characters fit.
    if (!few) return { title: pgettext("tab on a phone", "Missed"), count: words.length, content: [chips] };
    const all = make("button", "", _("Show all the other words"));
    all.onclick = () => {
      this.allMissed = true;
      showAgain();
    };
    // Translators: 9 characters fit.
    return { title: pgettext("tab on a phone", "Next time"), count: words.length, content: [chips, make("div", "actions", all)] };
  }

  /**
   * @param {Board} board
   * @param {Entry[]} words
   * @param {number} minLength
   * @returns {Tab}
   */
  incorrectTab(board, words, minLength) {
    const chips = words
      .filter(({ verdict }) => verdict !== "found" && verdict !== "unjudged")
      .map((entry) => {
        const reason = verdictText(entry.verdict, minLength);
        return this.chip(board, entry, "", reason, `✗ ${reason}`);
      });
    // Translators: 9 characters fit.
    return { title: pgettext("tab on a phone", "Incorrect"), count: chips.length, content: [chipList(chips)] };
  }

  /**
   * @param {Board} board
   * @param {Entry[]} words
   * @returns {Tab}
   */
  unjudgedTab(board, words) {
    const chips = words
      .filter(({ verdict }) => verdict === "unjudged")
      .map((entry) => this.chip(board, entry, "unjudged", "", _("No verdict came from the host")));
    // Translators: 9 characters fit.
    return { title: pgettext("tab on a phone", "Not judged"), count: chips.length, content: [chipList(chips)] };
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
    this.outlineChosen();
  }

  outlineChosen() {
    for (const chip of byId("panel").querySelectorAll("button.chip")) {
      chip.classList.toggle("chosen", chip.getAttribute("data-word") === this.chosen);
    }
  }

  /** A word's button.
   * @param {Board} board
   * @param {Word} word
   * @param {string} kind a class
   * @param {string} note what the button says after the word
   * @param {string} remark what is said above the word's meaning
   */
  chip(board, word, kind, note, remark) {
    const chip = make("button", `chip ${kind}`, make("span", "", word.spelled), make("small", "", note));
    const show = () => this.showWord(board, word, remark);
    if (!this.choices.has(word.word)) this.choices.set(word.word, show);
    chip.dataset.word = word.word;
    chip.onclick = () => {
      this.chosen = word.word;
      this.outlineChosen();
      show();
    };
    return chip;
  }

  /** Lights a word's path, and shows its meaning.
   * @param {Board} board
   * @param {Word} word
   * @param {string} remark
   */
  showWord(board, word, remark) {
    this.shown = { ...word, board };
    this.tray.light(trace(board, fold(board, word.word)));
    byId("meaning").replaceChildren(make("p", "quiet", remark), make("h3", "", word.spelled));
    this.showMeaning();
  }
}

/** Writes the lines on a ruling, on words that came too late, and on a change of rule.
 * @param {Entry[]} words
 * @param {Summary | null} summary
 * @param {Facts} facts
 */
function showNews(words, summary, { ruling, rescored, scoring }) {
  if (ruling) write("ruling", rulingText(ruling));
  else write("ruling", rescored ? _("The players changed, so the round was scored again.") : "");
  const late = lateWords(words).map(({ spelled }) => spelled);
  write("late", late.length ? _("Too late to count: {words}", { words: listed(late) }) : "");
  const ruleChanges = summary && summary.scoring !== scoring;
  write("next-rule", ruleChanges ? _("Next round: {rule}", { rule: ruleSentence(scoring) }) : "");
}

/**
 * @param {Summary} summary
 * @param {string} me
 * @param {string} note goes under the round's standings
 * @returns {Tab}
 */
function standingsTab(summary, me, note) {
  // Translators: 9 characters fit.
  return { title: pgettext("tab on a phone", "Standings"), content: tables(summary, me, note) };
}

/** @param {Entry[]} words */
function lateWords(words) {
  return words.filter(({ verdict }) => verdict === "too late");
}

/**
 * @template {Word} Item
 * @param {Item[]} words
 */
function longestFirst(words) {
  return [...words].sort((one, other) => other.word.length - one.word.length);
}

/** @param {Ruling} ruling */
function rulingText({ word, counts }) {
  return counts ? _("The host allowed “{word}”.", { word }) : _("The host struck out “{word}”.", { word });
}

/** The line for one sense of a word, or none if it would only repeat the word.
 * @param {Board} board
 * @param {string[]} sense
 * @param {string} spelled
 */
function senseLine(board, [lemma = "", part = "", gloss = ""], spelled) {
  const isOwn = lower(board, lemma) === lower(board, spelled);
  if (isOwn && !gloss) return [];
  const label = [isOwn ? "" : _("A form of {lemma}", { lemma }), part].filter(Boolean).join(", ");
  const meaning = make("span", "", gloss);
  meaning.lang = board.language;
  // A part of speech ends in its own full stop.
  const colon = label && gloss && !part ? ":" : "";
  return [make("p", "sense", make("i", "", `${label}${colon} `), meaning)];
}

/** The first few names or words, with commas. The host sends one more finder than is shown.
 * @param {string[]} items
 */
function listed(items) {
  return items.slice(0, MOST_LISTED).join(", ") + (items.length > MOST_LISTED ? "…" : "");
}

/** @param {Node[]} chips */
function chipList(chips) {
  return make("ul", "chips", ...chips.map((chip) => make("li", "", chip)));
}
