import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  cancel: () => void;
  children: ComponentChildren;
}

/** A box that must be answered before the page behind it can be used. Escape cancels it. */
export function Dialog({ title, cancel, children }: Props): VNode {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={box} aria-labelledby="asked" data-pad onCancel={cancel}>
      <div class="stack">
        <h2 id="asked">{title}</h2>
        {children}
      </div>
    </dialog>
  );
}
