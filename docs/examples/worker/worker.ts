import { kits, type GameState, type Kit } from 'pubdice';

addEventListener('message', ({ data: state }: MessageEvent<GameState>) => {
  const kit: Kit | undefined = kits.find(({ game }) => game.id === state.game);
  postMessage(kit?.odds(state));
});
