import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { current } from './game/current.js';
import { kindOf, route, visited } from './links/route.js';
import { dismiss, notices, question, type Notice } from './messages.js';
import { Play } from './play/play.js';
import { gameAt } from './rules/rule.js';
import { gameAtHand, Rulebook } from './rules/rulebook.js';
import { Settle } from './settle/settle.js';
import { Setup } from './setup/setup.js';
import { changeSettings } from './storage/settings.js';
import { Button, IconButton, Tabs } from './ui/controls.js';
import { Dialog } from './ui/dialog.js';
import { Die } from './ui/dice.js';
import { focusOn } from './ui/focus.js';
import { language, say } from './words/words.js';

const online = signal(navigator.onLine);
for (const change of ['online', 'offline']) {
  addEventListener(change, () => (online.value = navigator.onLine));
}

/** The whole page. */
export function Page(): VNode {
  const { page } = route.value;
  const asked = question.value;
  const shown = useRef<string>(null);

  // A view opens at its top, or at the rule that a link cites. On loading, the focus is left alone.
  useLayoutEffect(() => {
    const cited = document.querySelector('[data-cited=true]');
    if (cited) cited.scrollIntoView({ block: 'center' });
    else scrollTo(0, 0);
    if (cited || shown.current) focusOn('[data-cited=true]');
    shown.current = page;
  }, [page]);

  useLayoutEffect(() => {
    document.documentElement.lang = language.value;
    document.title = `${document.querySelector('h1')?.textContent ?? ''} · pubdice`;
  });

  return (
    <>
      <Header page={page} />
      <main>
        <div role="alert">
          {notices.value.map((notice) => (
            <NoticeBar key={notice} notice={notice} />
          ))}
        </div>
        <View page={page} />
      </main>
      {/* The site round the playground is not kept for use offline. */}
      <footer>{online.value && <a href="../">{say('menu.site')}</a>}</footer>
      {asked && (
        <Dialog title={asked.text} answers={asked.answers} close={() => (question.value = null)}>
          {asked.effect && <p>{asked.effect}</p>}
        </Dialog>
      )}
    </>
  );
}

function View({ page }: { page: string }): VNode {
  const kind = kindOf(page);
  if (kind) return <Settle kind={kind} />;
  if (page.startsWith('rules/')) return <Rulebook place={page.slice('rules/'.length)} />;
  return current.value && page === 'play' ? <Play match={current.value} /> : <Setup />;
}

function Header({ page }: { page: string }): VNode {
  const other = language.value === 'en' ? 'nb' : 'en';
  const last = visited.value;
  const dispute = last.page.startsWith('settle/') ? last.page : `settle/${last.dispute}`;
  const game = gameAt(page.replace('rules/', ''), gameAtHand());
  return (
    <header class="row spread top">
      <a class="row brand" href="#play" aria-label="pubdice">
        <Die face={5} />
        <span>pubdice</span>
      </a>
      <Tabs
        label={say('menu.label')}
        links={[
          ['#play', say('menu.play'), page === 'play' || page === 'new'],
          [`#${dispute}`, say('menu.settle'), page.startsWith('settle/')],
          [`#rules/${game}`, say('menu.rules'), page.startsWith('rules/')],
        ]}
      />
      <Button class="plain" lang={other} press={() => changeSettings({ language: other })}>
        {say('menu.otherLanguage')}
      </Button>
    </header>
  );
}

function NoticeBar({ notice }: { notice: Notice }): VNode {
  return (
    <div class="row callout notice" data-kind={notice}>
      <p>{say(`notices.${notice}`)}</p>
      {notice === 'update' && <Button press={() => location.reload()}>{say('update')}</Button>}
      <IconButton icon="remove" aria-label={say('dismiss')} press={() => dismiss(notice)} />
    </div>
  );
}
