import { registerSW } from 'virtual:pwa-register';
import { notify } from './messages.js';

/** Has the page kept for use offline, and tells when a new version is ready. */
export async function workOffline(): Promise<void> {
  // A page from disk needs no such help, and one without HTTPS gets none.
  if (location.protocol === 'file:' || !('serviceWorker' in navigator)) return;

  // Only a worker that is being installed fills the cache, so one that has lost it must go.
  const installed = await navigator.serviceWorker.getRegistration();
  if (installed?.active && !(await caches.match('index.html', { ignoreSearch: true }))) {
    await installed.unregister();
    // While it still has a page, it would be revived as it is.
    location.reload();
    return;
  }

  registerSW({
    onNeedReload: () => notify('update'),
    onRegisteredSW(_, registration) {
      // An app on a home screen can go for weeks without a reload. With no network, this fails.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration?.update().catch(() => null);
      });
    },
  });
}
