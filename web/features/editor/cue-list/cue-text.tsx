import type { KeyboardEvent, ReactNode, Ref } from 'react';
import type { CheckedCue } from '#core/captions/checks.ts';
import { cueText, setCueText } from '#core/edits/text.ts';
import { runsRightToLeft } from '#core/formats/invisible-marks.ts';
import { isRightToLeft } from '#core/languages.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { TextBox } from '#web/product/document/text-box.tsx';
import type { Tints } from '#web/product/document/use-find.ts';
import { useTyping } from '#web/product/document/use-typing.ts';
import { isComposing } from '#web/shared/ui/commands.ts';
import { joinToPrevious, leaveText } from '../actions.ts';
import type { Editor } from '../editor.ts';

interface CueTextProps {
  ref: Ref<HTMLTextAreaElement>;
  editor: Editor;
  index: number;
  checked: CheckedCue;
  language: string;
  tints: Tints;
  tabIndex: number;
}

export function CueText(props: CueTextProps): ReactNode {
  const { editor, index, checked, language, tints, ...textarea } = props;
  const { typed, type, finish } = useTyping(editor.session);

  function onType(text: string, composing: boolean): void {
    const ref = { trackId: editor.track.id, index };
    const write = (now: Transcript, written: string): Transcript => setCueText(now, ref, written);
    type({ field: index, text, isComposing: composing, write });
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (isComposing(event.nativeEvent)) return;
    const { selectionEnd, value } = event.currentTarget;
    // A key that is held down to clear the text must not run on into the cue above.
    const joins = event.key === 'Backspace' && selectionEnd === 0 && value !== '' && !event.repeat;
    if (!joins && event.key !== 'Escape') return;
    event.preventDefault();
    if (joins) joinToPrevious(editor);
    else leaveText(editor);
  }

  const isBackwards = isRightToLeft(language) || runsRightToLeft(checked.lines.join(' '), language);
  return (
    <div lang={language} dir={isBackwards ? 'rtl' : 'ltr'} className="min-w-0 flex-1">
      <TextBox
        aria-label={`Text of cue ${index + 1}`}
        value={typed?.text ?? cueText(checked.words, checked.cue)}
        words={checked.words}
        tintOf={({ id }) => tints.get(id)}
        className="h-full rounded-md px-2 text-base/6 ring-brand focus-within:bg-surface focus-within:ring-2 sm:text-[0.9375rem]/5.5"
        onType={onType}
        onBlur={finish}
        onKeyDown={onKeyDown}
        {...textarea}
      />
    </div>
  );
}
