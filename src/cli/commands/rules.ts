import type { Kit, Rule } from 'pubdice';
import type { Command, Invocation } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { findKit, parseKit } from '../find-kit.js';
import { allHouseRules, startWithAnyPlayers } from '../house-rules.js';
import { printRules } from '../print-rules.js';
import { excerpt, normalize } from '../text.js';

/** `pubdice rules [GAME] [RULE]`: the games, a game's rules, or one rule. */
export const rules: Command = {
  name: 'rules',
  houseRules: (invocation) =>
    invocation.operands.length > 0 ? allHouseRules(parseTopic(invocation).kit) : undefined,
  run(invocation) {
    if (invocation.operands.length === 0) listGames(invocation);
    else listRules(invocation);
    return EXIT.ok;
  },
};

/** A game's name may be several words, and a rule's id needs no game before it. */
function parseTopic(invocation: Invocation): { kit: Kit; rule: string } {
  const { operands, kits, referee } = invocation;
  const rule = operands.join(' ');
  const hasRule = ({ game }: Kit): boolean =>
    referee.rulebook(game.id).some(({ id }) => id === normalize(rule));
  const owner = rule.includes('.') && kits.find(hasRule);
  if (owner) return { kit: owner, rule };

  for (let length = operands.length; length > 0; length--) {
    const kit = findKit(operands.slice(0, length).join(' '), invocation);
    if (kit) return { kit, rule: operands.slice(length).join(' ') };
  }
  return { kit: parseKit(operands[0].replace(/\..*/, ''), invocation), rule };
}

function listGames({ screen, words, kits, referee, language, json }: Invocation): void {
  const games = kits.map(({ game: { id }, players }) => {
    const { title, otherNames, summary } = referee.describe(id, { language });
    return { id, title, otherNames, summary, players };
  });
  if (json) {
    screen.json(games);
    return;
  }
  screen.columns(
    games.map(({ id, title, summary, players }) => {
      const key = players.step > 1 ? 'rules.gameInGroups' : 'rules.game';
      return { term: id, text: words.say(key, { title, summary, ...players }) };
    }),
  );
  screen.print();
  screen.paragraph(words.say('rules.seeRules', { command: `pubdice rules ${games[0].id}` }));
}

function listRules(invocation: Invocation): void {
  const { screen, words, referee, language } = invocation;
  const { kit, rule } = parseTopic(invocation);
  const { game, rules } = startWithAnyPlayers(kit, invocation);
  const found = findRules(referee.rulebook(game, { language, rules }), normalize(rule));
  if (found.length === 0) {
    const command = `pubdice rules ${game}`;
    misuse(words.say('misuse.unknownRule', { typed: excerpt(rule), command }));
  }
  if (invocation.json) {
    screen.json(found);
    return;
  }
  if (rule === '') {
    const { title, summary } = referee.describe(game, { language });
    screen.bold(`== ${title} ==`);
    screen.paragraph(`${summary}\n`);
  }
  printRules(found, invocation);
}

/** The rule with some id, with or without its game, or else those whose id or title has the word. */
function findRules(book: readonly Rule[], word: string): readonly Rule[] {
  const named = book.filter(({ id }) => id === word || id.endsWith(`.${word}`));
  if (named.length > 0) return named;
  return book.filter(({ id, title }) => normalize(`${id} ${title}`).includes(word));
}
