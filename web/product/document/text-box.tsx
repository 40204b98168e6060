import { clsx } from 'clsx';
import { type ComponentProps, type CSSProperties, Fragment, type ReactNode } from 'react';
import type { TextStyle, Word } from '#core/transcript/model.ts';
import { isStyled, runsOfWord } from '#core/transcript/styles.ts';
import { spansIn } from '#core/transcript/text.ts';

interface TextBoxProps extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  value: string;
  onType: (text: string, isComposing: boolean) => void;
  /** The words of `value`, and the classes that tint some of them. */
  words: readonly Word[];
  tintOf: (word: Word) => string | undefined;
}

const LAYER = 'col-start-1 row-start-1 min-w-0 wrap-anywhere whitespace-pre-wrap';

/** None of these changes a letter's width, or the caret would stand in the wrong place. */
function lookOf({ italic, bold, underline, colour }: TextStyle): CSSProperties {
  return {
    fontStyle: italic && 'italic',
    WebkitTextStroke: bold && '0.04em',
    textDecoration: underline && 'underline',
    // A caption's colour is made for a dark picture, and couldn't be read here as the text's own.
    boxShadow: colour && `inset 0 -0.25em ${colour}`,
  };
}

function Marked({
  value,
  words,
  tintOf,
}: Pick<TextBoxProps, 'value' | 'words' | 'tintOf'>): ReactNode {
  const marked = spansIn(value, words).flatMap((span, index) => {
    const word = words[index];
    const tint = word && tintOf(word);
    const isThere = word && value.startsWith(word.text, span.start);
    return isThere && (tint || isStyled(word)) ? [{ ...span, tint, runs: runsOfWord(word) }] : [];
  });
  return (
    <>
      {marked.map(({ start, tint, runs }, index) => (
        <Fragment key={start}>
          {value.slice(marked[index - 1]?.end ?? 0, start)}
          <span className={clsx('rounded-xs', tint)}>
            {runs.map(({ text, style }, place) => (
              <span key={place} style={lookOf(style)}>
                {text}
              </span>
            ))}
          </span>
        </Fragment>
      ))}
      {value.slice(marked.at(-1)?.end ?? 0)}
    </>
  );
}

/**
 * A plain text area, so that input methods, spell checking and right-to-left text all work. An
 * unseen copy of its text lies behind it, which gives it its height and carries any tints. Where
 * the text has styles, the copy is what is seen.
 */
export function TextBox(props: TextBoxProps): ReactNode {
  const { value, onType, words, tintOf, className, ...textarea } = props;
  const hasStyles = words.some(isStyled);
  return (
    <div className={clsx('grid', className)}>
      <div aria-hidden className={clsx(LAYER, 'select-none', !hasStyles && 'text-transparent')}>
        <Marked value={value} words={words} tintOf={tintOf} />
        {/* Without this, a last line that is empty would have no height. */}
        {'\u200b'}
      </div>
      <textarea
        rows={1}
        value={value}
        onChange={({ target, nativeEvent }) =>
          onType(target.value, nativeEvent instanceof InputEvent && nativeEvent.isComposing)
        }
        className={clsx(
          LAYER,
          'relative w-full resize-none overflow-hidden outline-none',
          hasStyles && 'text-transparent caret-ink',
        )}
        {...textarea}
      />
    </div>
  );
}
