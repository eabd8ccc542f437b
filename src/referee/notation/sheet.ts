import { sayings } from './sayings.js';
import type { ActionOf } from '../../core/define-game.js';
import { isFace } from '../../core/faces.js';
import type { GameState } from '../../core/game.js';
import type { NotationFault } from '../../core/refusal.js';
import { RuleError } from '../../core/rule-error.js';
import type { Kit } from '../../kits/kit.js';
import type { Phrase, PlayLine, RoundDoubt, Sheet } from '../../kits/notation.js';
import type { KitEvent, KitMove, KitOptions } from '../../kits/parts.js';
import { checkActionCount } from '../../records/record.js';
import { blameLine, passes, refuseLine, type FaultDetails } from './faults.js';
import { parsePhrase, writePhrase } from './moves.js';
import { writeName } from './names.js';
import { keeps } from './phrases.js';
import { rewriting, type Alternative, type Reader } from './reader.js';
import { writeRound } from './write-settings.js';

/** An action that has been played. */
export interface Step {
  readonly line: number;
  readonly action: ActionOf<KitMove>;
  readonly events: readonly KitEvent[];
  /** Whether it only stands in for a throw that the text does not give. */
  readonly standIn: boolean;
}

/** A game as far as it has been read. */
export class JottedSheet implements Sheet<GameState, KitMove> {
  state: GameState;
  readonly steps: Step[] = [];
  private readonly kit: Kit;
  private readonly options: KitOptions;
  private readonly reader: Reader;

  constructor(options: KitOptions, reader: Reader) {
    this.kit = reader.grammar.kit;
    this.options = options;
    this.reader = reader;
    this.state = this.kit.game.start(options);
  }

  get lastLine(): number | null {
    return this.steps.at(-1)?.line ?? null;
  }

  offerStart({ line, seat }: PlayLine): void {
    if (this.steps.length > 0 || !('first' in this.kit.options)) return;
    this.state = blameLine(line, () => this.kit.game.start({ first: seat, ...this.options }));
  }

  actionOf(entry: PlayLine, phrase: Phrase): ActionOf<KitMove> {
    const { move, faces } = parsePhrase(this.kit, this.state, phrase, entry);
    const { game } = this.kit;
    // In "Kari has 3200", the digits are too few to be the dice, and no die shows them either.
    const isNumber =
      faces?.every(isFace) === false &&
      !(
        passes(() => game.diceToRoll(this.state, move)) &&
        game.diceToRoll(this.state, move) === faces.length
      );
    if (isNumber || (faces?.length === 0 && !keeps(phrase))) {
      refuseLine(entry.line, 'bad-move', { text: entry.text, hint: game.id });
    }
    const { type, ...rest } = move;
    return { type, seat: entry.seat, ...rest, ...(faces && { faces }) };
  }

  play(line: number, action: ActionOf<KitMove>, standIn = false): void {
    blameLine(line, () => {
      checkActionCount(this.steps.length + 1);
      const step = this.kit.game.step(this.state, action);
      if (!step.ok) throw new RuleError(step.refusal);
      this.state = step.state;
      this.steps.push({ line, action, events: step.events, standIn });
    });
  }

  check(line: number, check: () => unknown): void {
    blameLine(line, check);
  }

  refuse(line: number, reason: NotationFault, details?: FaultDetails): never {
    refuseLine(line, reason, details);
  }

  doubt({ entry, round, nth, taken }: RoundDoubt): void {
    const { glossary, grammar, doubts } = this.reader;
    const say = sayings(glossary);
    const player = this.state.players[entry.seat];
    const name = writeName(player, grammar);
    const asRoll = (label: string, number: number): Alternative => {
      const moves = entry.phrases.map((phrase) => writePhrase(phrase, glossary)).join(' > ');
      const row = `${name}: ${glossary.written(`ordinals.${number}`)} ${glossary.written('rolls')} ${moves}`;
      return rewriting(label, say.settleBy('replace', row), entry.line, row);
    };
    const heading = writeRound(round, glossary);
    const sameTurn = asRoll(say.sameTurn, nth);
    // A Round line in mid-text would need one before each later round too.
    const newRound =
      taken === 'new-round'
        ? rewriting(
            say.opensRound(round),
            say.settleBy('insert', heading),
            entry.line,
            heading,
            `${name}: ${entry.text}`,
          )
        : asRoll(say.opensRound(round), 1);
    const [first, other] = taken === 'new-round' ? [newRound, sameTurn] : [sameTurn, newRound];
    doubts.push({
      line: entry.line,
      text: say.roundDoubt(player, taken),
      taken: first,
      others: [other],
    });
  }
}
