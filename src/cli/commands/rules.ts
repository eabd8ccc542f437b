import { kits, referee, type Kit, type Rule } from 'pubdice';
import type { Invocation, Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { findKit, parseKit } from '../find-kit.js';
import { flagFor, startWithAnyPlayers, allHouseRules } from '../house-rules.js';
import type { Screen } from '../screen.js';
import { normalize } from '../text.js';
import type { Words } from '../words/languages.js';

/** `pubdice rules [GAME] [RULE]`: the games, a game's rules, or one rule. */
export const rules: Command = {
  name: 'rules',
  houseRules: (operands, words) =>
    operands.length > 0 ? allHouseRules(parseTopic(operands, words).kit) : undefined,
  run(invocation) {
    if (invocation.operands.length === 0) listGames(invocation);
    else listRules(invocation);
    return EXIT.ok;
  },
};

/** Prints rules, each with its reason and the flags that change it. */
export function printRules(book: readonly Rule[], screen: Screen): void {
  const { words } = screen;
  book.forEach(({ id, title, text, why, options }, at) => {
    if (at > 0) screen.print();
    screen.bold(`${title} (${id})`);
    screen.paragraph(text, '  ');
    if (why) screen.paragraph(words.ruling(why), '  ');
    const flags = options.map((option) => `--${flagFor(option)}`);
    if (flags.length > 0) screen.paragraph(words.changedBy(flags), '  ');
  });
}

/** A game's name may be several words, and a rule's id names its game too. */
function parseTopic(operands: readonly string[], words: Words): { kit: Kit; rule: string } {
  for (let length = operands.length; length > 0; length--) {
    const kit = findKit(operands.slice(0, length).join(' '));
    if (kit) return { kit, rule: operands.slice(length).join(' ') };
  }
  return { kit: parseKit(operands[0].replace(/\..*/, ''), words), rule: operands.join(' ') };
}

function listGames({ screen, json }: Invocation): void {
  const { words, language } = screen;
  const games = kits.map(({ game: { id }, players }) => {
    const { title, otherNames, summary } = referee.describe(id, { language });
    return { id, title, otherNames, summary, players };
  });
  if (json) {
    screen.json(games);
    return;
  }
  screen.columns(
    games.map(({ id, title, summary, players }) => ({
      term: id,
      text: `${title}, ${words.forPlayers(players)}. ${summary}`,
    })),
  );
  screen.paragraph(`\n${words.seeRules(`pubdice rules ${games[0].id}`)}`);
}

function listRules(invocation: Invocation): void {
  const { screen } = invocation;
  const { words, language } = screen;
  const { kit, rule } = parseTopic(invocation.operands, words);
  const { id } = kit.game;
  const book = referee.rulebook(id, {
    language,
    rules: startWithAnyPlayers(kit, invocation).rules,
  });
  const found = findRules(book, normalize(rule));
  if (found.length === 0) misuse(words.unknownRule(rule, `pubdice rules ${id}`));
  if (invocation.json) {
    screen.json(found);
    return;
  }
  if (rule === '') {
    const { title, summary } = referee.describe(id, { language });
    screen.bold(`== ${title} ==`);
    screen.paragraph(`${summary}\n`);
  }
  printRules(found, screen);
}

/** The rule with some id, with or without its game, or else those whose id or title has the word. */
function findRules(book: readonly Rule[], word: string): readonly Rule[] {
  const named = book.filter(({ id }) => id === word || id.endsWith(`.${word}`));
  if (named.length > 0) return named;
  return book.filter(({ id, title }) => normalize(`${id} ${title}`).includes(word));
}
