import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../words/words.js';
import { Button, type Parent, type Press } from './controls.js';

interface Props extends Parent {
  title: string;
  /** The buttons beside Cancel. Enter, wherever the focus is, presses one that `confirms` a pad. */
  answers: readonly { readonly label: string; readonly act: Press; readonly confirms?: true }[];
  close: () => void;
}

/** A box that must be answered before the page behind it can be used. Escape cancels it. */
export function Dialog({ title, answers, close, children }: Props): VNode {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const answer = (act: () => unknown): void => {
    close();
    act();
  };
  return (
    <dialog ref={box} class="card" aria-labelledby="asked" data-pad onCancel={close}>
      <h2 id="asked">{title}</h2>
      {children}
      <div class="actions">
        {/* Cancel comes first, and so has the focus: the Enter that raised a question must not answer it. */}
        <Button once press={close}>
          {say('cancel')}
        </Button>
        {answers.map(({ label, act, confirms }, at) => (
          <Button
            once
            primary={at === 0}
            data-confirm={confirms}
            press={act && (() => answer(act))}
          >
            {label}
          </Button>
        ))}
      </div>
    </dialog>
  );
}
