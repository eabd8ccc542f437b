// The page is a function of one value, `app`. Buttons change it, and everything else follows.
import { followAddress, writeAddress } from './links/address.js';
import { workOffline } from './offline/updates.js';
import { drawPage } from './page.js';
import { consultAnalyst } from './play/analyst.js';
import { promptComputers } from './play/computers.js';
import { animateMove } from './play/motion.js';
import { draftOf, FIRST_DRAFT } from './setup/draft.js';
import { load, save } from './storage/slots.js';
import { app, subscribe, update } from './store.js';
import { focusOn } from './ui/dom.js';
import { dropSecondTap, forgetTap } from './ui/double-tap.js';
import { workPad } from './ui/keyboard.js';

let shownPage: string | undefined;

function refresh(): void {
  save();
  drawPage();
  writeAddress();
  if (app.page !== shownPage) arrive();
  animateMove();
  consultAnalyst();
  promptComputers();
}

/** A view opens at its top, or at the rule that a link cites. On loading, the focus is left alone. */
function arrive(): void {
  const cited = document.querySelector('[data-cited]');
  if (cited) cited.scrollIntoView({ block: 'center' });
  else scrollTo(0, 0);
  if (cited || shownPage) focusOn('[data-cited]');
  shownPage = app.page;
}

load();
if (app.match && app.draft === FIRST_DRAFT) {
  update({ draft: draftOf(app.match, app.settings.realDice) });
}
followAddress();
subscribe(refresh);
refresh();
workOffline();

addEventListener('hashchange', followAddress);
addEventListener('click', dropSecondTap, { capture: true });
addEventListener('keydown', forgetTap);
addEventListener('keydown', workPad);
document.addEventListener('visibilitychange', promptComputers);
// Another tab has changed something. Follow it, or the next change here would overwrite it.
addEventListener('storage', ({ key }) => {
  load(key);
});
