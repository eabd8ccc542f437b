// The page's side of working offline. All that is entered is stored, so a reload loses nothing.
import { notify } from '../store.js';

let registration: ServiceWorkerRegistration | undefined;

/** Has the page kept for use offline, and tells when a new version is ready. */
export function workOffline(): void {
  // A page from disk needs no such help, and one without HTTPS gets none.
  if (location.protocol === 'file:' || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.register('service-worker.js').then(watch, ignore);
}

/** Puts the new version in charge, and loads it. */
export function takeUpdate(): void {
  const reload = (): void => {
    location.reload();
  };
  navigator.serviceWorker.addEventListener('controllerchange', reload);
  // If none is waiting, another tab has already put it in charge.
  if (registration?.waiting) registration.waiting.postMessage('take over');
  else reload();
}

function watch(registered: ServiceWorkerRegistration): void {
  registration = registered;
  const offer = (): void => {
    if (registered.waiting && registered.active) notify({ kind: 'update' });
  };
  const follow = (): void => {
    registered.installing?.addEventListener('statechange', offer);
  };
  offer();
  follow();
  registered.addEventListener('updatefound', follow);
  // An app on a home screen can go for weeks without a reload.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registered.update().catch(ignore);
  });
}

function ignore(): void {
  // With no network, or in a private window, the page works on as it is.
}
