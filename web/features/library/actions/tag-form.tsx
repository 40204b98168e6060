import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { MAX_TAGS, Tags } from '#core/records/tags.ts';
import { fold } from '#core/search/fold.ts';
import { useOverview } from '#web/product/workspaces/use-overview.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { isComposing } from '#web/shared/ui/commands.ts';
import { DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { useLibrary } from '../library-context.ts';
import { RemovableTag, TagChip } from '../tag-chip.tsx';

const MOST_SUGGESTIONS = 12;
/** With the commas of Chinese, Japanese and Arabic keyboards. */
const COMMA = /[,，、،]/;

interface TagFormProps {
  initial: string[];
  action: string;
  busy?: boolean;
  onSubmit: (tags: string[]) => void;
}

/** Enter or a comma ends a tag. What is still in the field counts too when the form is submitted. */
export function TagForm({ initial, action, busy, onSubmit }: TagFormProps): ReactNode {
  const { workspace } = useLibrary();
  const inUse = useOverview(workspace.id).data?.tags.map(({ tag }) => tag) ?? [];
  const field = useRef<HTMLInputElement>(null);
  const [tags, setTags] = useState(initial);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

  /** Gives all of the tags, or nothing if what was typed can't be taken. */
  function add(typed: string): string[] | undefined {
    const added = typed.split(COMMA).filter((piece) => piece.trim() !== '');
    const { data, error } = Tags.safeParse([...tags, ...added]);
    setProblem(error?.issues[0]?.message);
    setText(data ? '' : typed);
    if (data) setTags(data);
    field.current?.focus();
    return data;
  }

  function remove(tag: string | undefined): void {
    setTags(tags.filter((each) => each !== tag));
    setProblem(undefined);
    field.current?.focus();
  }

  function onType(typed: string): void {
    setText(typed);
    setProblem(undefined);
    if (COMMA.test(typed.slice(-1))) add(typed.slice(0, -1));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Backspace' && text === '' && !event.repeat) remove(tags.at(-1));
    if (event.key !== 'Enter' || text.trim() === '') return;
    event.preventDefault();
    add(text);
  }

  function submit(): void {
    const all = add(text);
    if (all) onSubmit(all);
  }

  const suggestions = inUse
    .filter((tag) => fold(tag).includes(fold(text.trim())) && !tags.map(fold).includes(fold(tag)))
    .slice(0, MOST_SUGGESTIONS);
  const hint = problem ? (
    <span role="alert" className="text-danger-ink">
      {problem}
    </span>
  ) : (
    `Press Enter after each one. ${tags.length} of ${MAX_TAGS} used.`
  );
  return (
    <DialogForm onSubmit={submit}>
      <div className="flex flex-col gap-2">
        <TextField
          ref={field}
          label="Add a tag"
          hint={hint}
          dir="auto"
          autoComplete="off"
          autoCapitalize="none"
          aria-invalid={problem !== undefined}
          value={text}
          onChange={({ target }) => onType(target.value)}
          onKeyDown={onKeyDown}
        />
        <div className="flex min-h-6 flex-wrap gap-1.5">
          {tags.map((tag) => (
            <RemovableTag key={tag} tag={tag} onRemove={() => remove(tag)} />
          ))}
        </div>
      </div>
      {suggestions.length > 0 && tags.length < MAX_TAGS && (
        <div className="flex flex-wrap gap-1.5">
          <p className="basis-full text-xs text-muted">Used in this workspace</p>
          {suggestions.map((tag) => (
            <TagChip key={tag} tag={tag} label={`Add ${tag}`} onClick={() => add(tag)}>
              <Plus className="-me-0.5 size-3" />
            </TagChip>
          ))}
        </div>
      )}
      <DialogActions>
        <Button
          type="submit"
          variant="primary"
          busy={busy}
          disabled={initial.length + tags.length === 0 && text.trim() === ''}
        >
          {action}
        </Button>
      </DialogActions>
    </DialogForm>
  );
}
