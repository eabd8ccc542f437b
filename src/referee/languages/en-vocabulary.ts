import type { Vocabulary } from '../vocabulary.js';

/** The English that notation is read by. */
export const vocabulary: Vocabulary = {
  game: 'Game',
  players: 'Players, order, order of play, turn order, seating, names, people',
  rules: 'Rules, preset, variant, version, house rules, house rule',
  yes: 'yes, true, on, count, counts, allowed',
  no: "no, false, off, not, without, never, don't, doesn't, aren't, isn't, ignore, ignored",
  round: 'Round, rd, r',
  next: 'next, new',
  headings: 'play-off, tiebreak, tiebreaker, roll-off',
  keep: 'keep, keeps, kept, keeping, hold, holds, held, holding, save, saves, saved, set aside, sets aside, put aside, puts aside, leaves, locks, locked',
  roll: 'roll, rolls, rolled, rolling, throw, throws, threw, get, gets, got, getting, has, had, shakes, shook, tosses, tossed, ends with, ended with, ends up with, ended up with, finishes with, finished with',
  reroll:
    'reroll, rerolls, rerolled, rerolling, rethrow, rethrows, rethrew, rolls again, rolled again, throws again, threw again',
  rolls: 'roll, rolls, throw, throws, try, tries, go, goes, shake, shakes',
  within: 'in, after, on, with, using, took',
  then: 'then, next, finally, after that, followed by',
  and: 'and',
  versus: 'vs, v, versus, against',
  with: 'with, w/, between',
  leads: 'to, leads, led, is leading, is ahead, is up',
  pronouns: 'he, she',
  all: 'all, everything, all of them',
  moveFillers:
    'a, an, the, I, he, she, his, her, my, their, of, again, just, only, both, rest, others, there, now, it, was',
  settingFillers:
    "a, the, note, NB, is, are, was, were, be, as, of, for, on, at, in, do, does, we, we're, it, it's, let's, play, plays, played, playing, game, dice, each, per player, per person, has, have, with, win, wins, to win, goes, go, needed, standard, normal, usual, default, points, so far, now, again",
  occasions:
    'date, time, place, where, when, venue, location, table, pub, bar, cabin, night, tonight, today, yesterday, evening, last night, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, Christmas',
  ruleWords:
    'rule, rules, wild, wilds, joker, jokers, count, counts, allowed, double, doubles, beats, loses, loser, buys, best of, first to, limit, maximum, reversed, backwards, anticlockwise, counterclockwise, handicap, skips, sits out, cheated, cheats, no, not, never, without, extra, rerolls, pick up, picking up, direction, clockwise, left, right, sits',
  numbers: [
    'zero, none, nothing, nil',
    'one',
    'two',
    'three',
    'four',
    'five',
    'six',
    'seven',
    'eight',
    'nine',
    'ten',
  ],
  ordinals: ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'],
  ordinalEndings: 'st, nd, rd, th',
  face: ['one, ace', 'two', 'three', 'four', 'five', 'six'],
  faces: ['ones, aces', 'twos, deuces', 'threes', 'fours', 'fives', 'sixes'],
  pluralEndings: 's, es',
};
