// Joins the room, and shows the part of the page that its phase calls for.

/** @import {Message, State} from "./messages.js" */
import { byId, field, make, write } from "./dom.js";
import { Link } from "./link.js";
import { loadPhrases, say } from "./phrases.js";
import { Play } from "./play.js";
import { Results } from "./results.js";
import { roundTitle } from "./standings.js";

await loadPhrases();

let link = linkTo(location.hash.slice(1));
/** @type {State | null} */
let state = null;
const play = new Play(() => link);
const results = new Results(play.tray, (word) => link.send({ type: "define", word }));

/** @param {string} code */
function linkTo(code) {
  return new Link(code.trim().toLowerCase().slice(0, 16), hear, troubled, refused);
}

/** @param {"join" | "removed" | "lobby" | "countdown" | "playing" | "results"} view */
function show(view) {
  const inGame = view === "playing" || view === "results";
  byId("door").hidden = inGame;
  byId("game").hidden = !inGame;
  byId("game").className = view;
  for (const id of ["join", "removed", "lobby", "countdown"]) byId(id).hidden = id !== view;
}

/** @param {Message} message */
function hear(message) {
  if (message.type === "state") enter(message);
  else if (message.type === "verdict") play.judged(message.entry);
  else if (message.type === "tick") play.progress(message);
  else if (message.type === "roster") showNames(message.names);
  else if (message.type === "meaning") results.explain(message);
}

/** @param {State} next */
function enter(next) {
  if (next.phase !== "results" || next.round !== state?.round) results.reset();
  state = next;
  write("notice", "");
  write("welcome", say("welcome", { name: next.name }));
  for (const id of ["coming", "starting"]) write(id, roundTitle(next.match, next.match.played + 1));
  showNames(next.names);
  show(next.phase === "grace" ? "playing" : next.phase);
  play.take(next);
  play.progress(next);
  if (next.board && next.summary) results.show(next.board, next.words, next.summary, next.name);
}

/** @param {string[]} names */
function showNames(names) {
  write("present", say("present", { count: names.length }));
  const chips = names.map((name) => make("li", name === state?.name ? "chip own" : "chip", name));
  byId("names").replaceChildren(...chips);
}

/** @param {"reconnecting" | "host lost"} trouble */
function troubled(trouble) {
  write("notice", say(trouble));
  if (trouble === "host lost") showOwnWords();
}

/** @param {string} refusal */
function refused(refusal) {
  if (refusal === "closed" && state?.board) {
    write("notice", say(refusal));
    showOwnWords();
  } else if (refusal === "removed") stayOut();
  else askName(refusal);
}

function stayOut() {
  play.speller.use(null);
  write("notice", "");
  show("removed");
}

function showOwnWords() {
  if (!state?.board || byId("game").className === "results") return;
  play.speller.use(null);
  const unjudged = link.unjudged.map((word) => ({ word, spelled: word, points: 0, verdict: "unjudged", bonus: false }));
  results.show(state.board, [...play.words, ...unjudged], null, state.name);
  show("results");
}

/** @param {string} refusal */
function askName(refusal) {
  play.speller.use(null);
  write("notice", "");
  write("refusal", refusal && say(refusal));
  field("code").value = link.code;
  field("name").value = link.seat.name;
  byId("code-field").hidden = Boolean(link.code) && refusal !== "wrong code";
  show("join");
  field(byId("code-field").hidden ? "name" : "code").focus();
}

byId("join").onsubmit = (event) => {
  event.preventDefault();
  link.hangUp();
  link = linkTo(field("code").value);
  link.seat.name = field("name").value;
  history.replaceState(null, "", `#${link.code}`);
  link.connect();
};
// Scanning the next room's code changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

if (link.seat.token) link.connect();
else askName("");
