// The house rules that a dispute goes by.
import type { VNode } from 'preact';
import { kitOf } from '../kits.js';
import { route } from '../links/route.js';
import { RulesInForce, type HouseRules } from '../rules/rule.js';
import { RulesCard } from '../setup/fields.js';
import { optionsOf, typedOf, type Typed } from '../setup/options.js';
import { Button } from '../ui/controls.js';
import { say } from '../words/words.js';
import { GAME_OF, OPTIONS_OF, type Dispute, type Disputes, type Tapped } from './disputes.js';
import { editDispute, tableRulesFor } from './own.js';

/** The game that a tapped dispute is about, and the options that bear on it. */
export function subjectOf({ kind, rules }: Tapped): HouseRules {
  return houseRules(GAME_OF[kind], rules, OPTIONS_OF[kind]);
}

/** The game and options that a text goes by, unless it names its own. */
export function tableOf({ table }: Disputes['game']): HouseRules | undefined {
  return table && houseRules(table.game, table.rules, Object.keys(table.rules));
}

function houseRules(game: string, typed: Typed, names: readonly string[]): HouseRules {
  const all = Object.entries(optionsOf(kitOf(game), typed));
  return { game, rules: Object.fromEntries(all.filter(([name]) => names.includes(name))) };
}

type Props = { dispute: Dispute; answered?: HouseRules | undefined };

/** Which rules a dispute goes by, and whose they are. A text may be `answered` for another game. */
export function DisputeRules({ dispute, answered }: Props): VNode | null {
  const { linked } = route.value;
  const given = dispute.kind === 'game' ? tableOf(dispute) : subjectOf(dispute);
  const subject = given && answered && answered.game !== given.game ? answered : given;
  if (!subject && !linked) return null;
  const tabled = atTable(dispute);
  const follows = tabled
    ? JSON.stringify(subjectOf(tabled)) === JSON.stringify(subject)
    : dispute.kind === 'game' && subject === given;
  const whose = linked ? 'link' : follows ? 'table' : 'own';
  return (
    <div class="row spread callout in-force">
      {subject ? <RulesInForce {...subject} whose={whose} /> : <b>{say('settle.fromLink')}</b>}
      {linked && (
        <a class="button" href={`#settle/${dispute.kind}`}>
          {say('settle.backToOwn')}
        </a>
      )}
      {tabled && whose === 'own' && (
        <Button press={() => editDispute(tabled)}>{say('settle.useTable')}</Button>
      )}
    </div>
  );
}

/** A tapped dispute under the rules of the game under way, if it is about that game. */
function atTable(dispute: Dispute): Tapped | undefined {
  if (dispute.kind === 'game') return undefined;
  const rules = tableRulesFor(dispute.kind);
  return rules && { ...dispute, rules };
}

/** The form for the options that bear on a dispute. */
export function RulesForm({ dispute }: { dispute: Tapped }): VNode {
  const { kind, rules: typed } = dispute;
  const [game, names] = [GAME_OF[kind], OPTIONS_OF[kind]];
  const change = (next: Typed): void => {
    // A field that a preset has emptied is at its default, and not at what the table has.
    const fields = names.flatMap((name) =>
      name in next || name in typed
        ? [[name, typedOf(next, name, kitOf(game).options[name])] as const]
        : [],
    );
    editDispute({ ...dispute, rules: Object.fromEntries(fields) });
  };
  return <RulesCard game={game} names={names} typed={typed} change={change} />;
}
