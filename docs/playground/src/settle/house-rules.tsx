// The house rules that a dispute goes by.
import type { VNode } from 'preact';
import { kitOf } from '../kits.js';
import { route } from '../links/route.js';
import { RulesInForce, type HouseRules } from '../rules/rule.js';
import { OptionFields, PresetField } from '../setup/fields.js';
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

/**
 * Says which rules a dispute goes by, and whose they are. A text may be `answered` for another
 * game than the table's.
 */
export function DisputeRules({
  dispute,
  answered,
}: {
  dispute: Dispute;
  answered?: HouseRules | undefined;
}): VNode | null {
  const given = dispute.kind === 'game' ? tableOf(dispute) : subjectOf(dispute);
  const isOtherGame = given && answered && answered.game !== given.game;
  const subject = isOtherGame ? answered : given;
  if (route.value.linked) {
    const back = (
      <a class="button" href={`#settle/${dispute.kind}`}>
        {say('settle.backToOwn')}
      </a>
    );
    if (subject)
      return (
        <RulesInForce {...subject} whose="link">
          {back}
        </RulesInForce>
      );
    return (
      <div class="in-force">
        <p>
          <b>{say('settle.fromLink')}</b>
        </p>
        {back}
      </div>
    );
  }
  if (!subject) return null;
  if (dispute.kind === 'game')
    return <RulesInForce {...subject} whose={isOtherGame ? 'own' : 'table'} />;

  const rules = tableRulesFor(dispute.kind);
  const follows =
    rules && JSON.stringify(subjectOf({ ...dispute, rules })) === JSON.stringify(subject);
  return (
    <RulesInForce {...subject} whose={follows ? 'table' : 'own'}>
      {rules && !follows && (
        <Button press={() => editDispute({ ...dispute, rules })}>{say('settle.useTable')}</Button>
      )}
    </RulesInForce>
  );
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
  const form = { game, names, typed, change };
  return (
    <section class="card">
      <h2>{say('houseRules')}</h2>
      <PresetField {...form} />
      <OptionFields {...form} />
    </section>
  );
}
