import { clsx } from 'clsx';
import { type ComponentProps, Fragment, type ReactNode } from 'react';
import type { Word } from '#core/transcript/model.ts';
import { spansIn } from '#core/transcript/text.ts';

interface TextBoxProps extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  value: string;
  onType: (text: string, isComposing: boolean) => void;
  /** The words of `value`, and the classes that tint some of them. */
  words: readonly Word[];
  tintOf: (word: Word) => string | undefined;
}

const LAYER = 'col-start-1 row-start-1 min-w-0 wrap-anywhere whitespace-pre-wrap';

function Tints({
  value,
  words,
  tintOf,
}: Pick<TextBoxProps, 'value' | 'words' | 'tintOf'>): ReactNode {
  const tinted = spansIn(value, words).flatMap((span, index) => {
    const word = words[index];
    const tint = word && tintOf(word);
    return tint ? [{ ...span, tint }] : [];
  });
  return (
    <>
      {tinted.map(({ start, end, tint }, index) => (
        <Fragment key={start}>
          {value.slice(tinted[index - 1]?.end ?? 0, start)}
          <span className={clsx('rounded-xs', tint)}>{value.slice(start, end)}</span>
        </Fragment>
      ))}
      {value.slice(tinted.at(-1)?.end ?? 0)}
    </>
  );
}

/**
 * A plain text area, so that input methods, spell checking and right-to-left text all work. An
 * unseen copy of its text lies behind it, which gives it its height and carries any tints.
 */
export function TextBox(props: TextBoxProps): ReactNode {
  const { value, onType, words, tintOf, className, ...textarea } = props;
  return (
    <div className={clsx('grid', className)}>
      <div aria-hidden className={clsx(LAYER, 'text-transparent select-none')}>
        <Tints value={value} words={words} tintOf={tintOf} />
        {/* Without this, a last line that is empty would have no height. */}
        {'\u200b'}
      </div>
      <textarea
        rows={1}
        value={value}
        onChange={({ target, nativeEvent }) =>
          onType(target.value, nativeEvent instanceof InputEvent && nativeEvent.isComposing)
        }
        className={clsx(LAYER, 'relative w-full resize-none overflow-hidden outline-none')}
        {...textarea}
      />
    </div>
  );
}
