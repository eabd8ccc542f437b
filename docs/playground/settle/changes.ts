// What is entered in a dispute is replaced only by typing. All else sets it aside, to be had back.
import { app, update } from '../store.js';
import { isBlank, type Dispute } from './disputes.js';

/** How many disputes are kept beside those on the page. */
const MOST_EARLIER = 20;

/** Shows a dispute as it has been edited. */
export function editDispute(dispute: Dispute): void {
  update({ disputes: { ...app.disputes, [dispute.kind]: dispute }, cutLink: null });
}

/** Shows another dispute. The one that it replaces joins the earlier ones. */
export function openDispute(dispute: Dispute): void {
  const old = app.disputes[dispute.kind];
  const all = [old, ...app.earlierDisputes];
  const earlier = all.filter((each) => !isBlank(each) && !isSame(each, dispute));
  update({ earlierDisputes: earlier.slice(0, MOST_EARLIER) });
  editDispute(dispute);
}

/** Brings back the latest earlier dispute of a kind. The one on the page goes last in line. */
export function bringBack(earlier: Dispute): void {
  const all = [...app.earlierDisputes, app.disputes[earlier.kind]];
  update({ earlierDisputes: all.filter((each) => each !== earlier && !isBlank(each)) });
  editDispute(earlier);
}

function isSame(a: Dispute, b: Dispute): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
