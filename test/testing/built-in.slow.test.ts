import { kits } from 'pubdice';
import { checkKit } from 'pubdice/testing';
import { test } from 'vitest';
import { settingsFor } from './support.js';

test.each(kits.map((kit) => [kit.game.id, kit]))('%s passes checkKit, thoroughly', (_, kit) => {
  checkKit(kit, { ...settingsFor(kit), seed: 100, games: 40, thorough: true });
});
