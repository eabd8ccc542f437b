// The visitor's own disputes. What is entered is replaced only by typing: all else sets it aside.
import * as v from 'valibot';
import { current } from '../game/current.js';
import { route } from '../links/route.js';
import { agreedRules, only, type Typed } from '../setup/options.js';
import { storedSignal } from '../storage/local.js';
import {
  Dispute,
  Disputes,
  GAME_OF,
  isBlank,
  NO_DISPUTES,
  OPTIONS_OF,
  type Kind,
} from './disputes.js';

/** How many disputes are kept beside those on the page. */
const MOST_EARLIER = 20;

/** Their `rules` hold only what differs from the game under way. */
const disputes = storedSignal('disputes', Disputes, NO_DISPUTES);

/** The disputes that others have taken the place of, latest first. */
export const earlierDisputes = storedSignal('earlierDisputes', v.array(Dispute), []);

/** The game under way, with its house rules. */
function tableRules(): { game: string; rules: Typed } | undefined {
  const { kit, state } = current.value ?? {};
  return kit && state && { game: state.game, rules: agreedRules(kit, state.rules) };
}

/** The rules of the game under way that bear on a kind of dispute, if it is of that game. */
export function tableRulesFor(kind: Exclude<Kind, 'game'>): Typed | undefined {
  const table = tableRules();
  return table?.game === GAME_OF[kind]
    ? only(table.rules, (name) => OPTIONS_OF[kind].includes(name))
    : undefined;
}

/** The visitor's dispute of a kind, with all the rules that it goes by. */
export function ownDispute(kind: Kind): Dispute {
  const dispute = disputes.value[kind];
  if (dispute.kind === 'game') return { ...dispute, table: tableRules() };
  return { ...dispute, rules: { ...tableRulesFor(dispute.kind), ...dispute.rules } };
}

function put(dispute: Dispute): void {
  disputes.value = { ...disputes.value, [dispute.kind]: withoutTable(dispute) };
}

function withoutTable(dispute: Dispute): Dispute {
  if (dispute.kind === 'game') return { kind: 'game', text: dispute.text };
  const table = tableRulesFor(dispute.kind) ?? {};
  return { ...dispute, rules: only(dispute.rules, (name) => dispute.rules[name] !== table[name]) };
}

/** Shows the dispute on the page as it has been edited, whether it is a link's or one's own. */
export function editDispute(dispute: Dispute): void {
  const { page, linked } = route.value;
  if (linked) route.value = { page, linked: dispute };
  else put(dispute);
}

/** Shows another dispute. One's own joins the earlier ones, and a link's stays in the history. */
export function openDispute(dispute: Dispute): void {
  if (route.value.linked) history.pushState(null, '');
  else {
    const opened = JSON.stringify(withoutTable(dispute));
    const all = [disputes.value[dispute.kind], ...earlierDisputes.value];
    earlierDisputes.value = all
      .filter((each) => !isBlank(each) && JSON.stringify(each) !== opened)
      .slice(0, MOST_EARLIER);
  }
  editDispute(dispute);
}

/** Brings back an earlier dispute. The one on the page goes last in line. */
export function bringBack(earlier: Dispute): void {
  const all = [...earlierDisputes.value, disputes.value[earlier.kind]];
  earlierDisputes.value = all.filter((each) => each !== earlier && !isBlank(each));
  put(earlier);
}

/** Lets the disputes about a game go by the one that has just come on the table. */
export function followTable(game: string): void {
  for (const dispute of Object.values(disputes.value)) {
    if (dispute.kind !== 'game' && GAME_OF[dispute.kind] === game) put({ ...dispute, rules: {} });
  }
}
