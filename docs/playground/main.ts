// The page is a function of one value, `app`. Buttons change it, and everything else follows.
import { followAddress, writeAddress } from './address.js';
import { drawPage, focusOn } from './page.js';
import { consultAnalyst } from './play/analyst.js';
import { promptComputers } from './play/computers.js';
import { draftOf } from './play/draft.js';
import { animateMove } from './play/motion.js';
import { GAME_KEY, loadMatch, loadSettings } from './storage.js';
import { app, subscribe, update } from './store.js';

let shownPage: string | undefined;

function refresh(): void {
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

loadSettings();
loadMatch();
update({ draft: draftOf(app.match) });
followAddress();
subscribe(refresh);
refresh();

addEventListener('hashchange', followAddress);
document.addEventListener('visibilitychange', promptComputers);
// Another tab has moved. Follow it, or the next move here would overwrite its game.
addEventListener('storage', ({ key }) => {
  if (key === GAME_KEY) loadMatch();
});
