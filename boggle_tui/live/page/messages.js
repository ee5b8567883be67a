// The protocol's messages. docs/protocol.md describes them, and the browser never loads this file.

/**
 * @typedef {{word: string, spelled: string, points: number}} Word
 * @typedef {Word & {verdict: string, bonus: boolean}} Entry
 * @typedef {{faces: string[], columns: number, seconds: number, min_length: number,
 *   language: string, letters: string, folds: Record<string, string>, total: number, lengths: number[]}} Board
 * @typedef {{place: number, name: string, points: number}} Total
 * @typedef {"beginner" | "regular" | "expert"} Skill
 * @typedef {Total & {words: number, unique: number, best: string[], late: boolean, colour: string,
 *   skill: Skill}} Row
 * @typedef {{played: number, rounds: number | null, points: number | null}} Stage
 * @typedef {Stage & {players: number, totals: Total[], over: boolean, tie_break: boolean}} Match
 * @typedef {{players: number, crowded: boolean, standings: Row[], match: Match, shared: string[],
 *   unique: string[], missed: Word[], finders: Record<string, string[]>, scoring: string,
 *   was_tie_break: boolean, praise: {kind: string, word: string, found: number}, easy: string[],
 *   lesson_words: (Word & {finders: number})[]}} Summary
 * @typedef {Word & {finder: string, bonus: boolean}} TeamWord
 * @typedef {{type: "team", words: TeamWord[], points: number, total: number, grade: string,
 *   next_grade: string, needed: number, spent: number[], starts: number[]}} Team
 * @typedef {{word: string, counts: boolean}} Ruling
 * @typedef {{language: string, scoring: string, turn: string, tie_break: boolean, paused: boolean,
 *   done: boolean, name_problem: "" | "taken" | "unfit", ruling: Ruling | null,
 *   standing: Match | null, colour: string, skill: Skill, min_length: number, has_clock: boolean,
 *   rescored: boolean, revealing: boolean, may_start: boolean, team: Team | null}} Facts
 * @typedef {{left: number, counts: Record<string, number>}} Progress
 *
 * @typedef {Progress & {type: "state", name: string, token: string, names: string[], round: number,
 *   phase: "lobby" | "countdown" | "playing" | "grace" | "results", acknowledged: number, match: Stage,
 *   board: Board | null, words: Entry[], summary: Summary | null, room: Facts}} State
 * @typedef {{type: "verdict", number: number, entry: Entry}} Judged
 * @typedef {Progress & {type: "tick"}} Tick
 * @typedef {{type: "roster", names: string[]}} Roster
 * @typedef {{type: "meaning", word: string, senses: string[][]}} Meaning
 * @typedef {State | Judged | Tick | Roster | Meaning | Team} Message
 *
 * @typedef {{type: "guess", round: number, number: number, word: string}} Guess
 * @typedef {{type: "finish", round: number, done: boolean}} Finish
 * @typedef {Guess | Finish | {type: "define", word: string} | {type: "rename", name: string}
 *   | {type: "skill", skill: Skill} | {type: "start", round: number}} Request
 */

export {};
