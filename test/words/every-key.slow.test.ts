// The compiler knows every key that a call of `say` can be given, so it can tell a message that nothing says.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { kits, referee } from '../../src/index.js';
import { flat, stemOf } from './support.js';

/** The keys that the referee looks for in any game. `defineKit` holds them to what the kit declares. */
const LABELS = /^(title|summary|(rules|options|presets|counts|examples)\..+)$/;

function keysSaid() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const said = new Set<string>();
  for (const name of fileNames) {
    const [, folder, game] = relative('.', name).split('/');
    const section = { games: `games.${game}`, words: 'common' }[folder] ?? 'referee';
    const visit = (node) => {
      if (
        ts.isCallExpression(node) &&
        /\bsay$/.test(node.expression.getText()) &&
        node.arguments[0]
      ) {
        const type = checker.getTypeAtLocation(node.arguments[0]);
        for (const { value } of type.types ?? [type]) said.add(`${section}.${value}`);
      }
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(name));
  }
  return said;
}

/** Whether the referee says a game's message with no help from its narrator. */
function isSaidByDefault(key: string) {
  const [, id, ...path] = key.split('.');
  const kit = key.startsWith('games.') && kits.find(({ game }) => game.id === id);
  if (!kit) return false;
  if (LABELS.test(path.join('.'))) return true;
  const [section, name, variant] = path;
  if (variant !== undefined) return false;
  if (section === 'events') return name in kit.events;
  return (
    section === 'refusals' && readFileSync(`src/games/${id}/types.ts`, 'utf8').includes(`'${name}'`)
  );
}

test('every message is said somewhere', () => {
  const said = keysSaid();
  const keys = Object.keys(flat(referee.words('en').messages)).map(stemOf);
  expect(keys.filter((key) => !said.has(key) && !isSaidByDefault(key))).toEqual([]);
});
