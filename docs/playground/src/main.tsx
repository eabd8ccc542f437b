import { render } from 'preact';
import { followLinks } from './links/address.js';
import { workOffline } from './offline.js';
import { Page } from './page.js';
import { dropDoubleTaps } from './ui/double-tap.js';
import { keepFocus } from './ui/focus.js';
import { workPadsByKeys } from './ui/keyboard.js';

dropDoubleTaps();
workPadsByKeys();
keepFocus();
followLinks();
render(<Page />, document.querySelector('#app') ?? document.body);
void workOffline();
