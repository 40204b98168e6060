import { useQuery } from '@tanstack/react-query';
import { ChevronDown, Languages, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { DocumentChoice } from '#core/api/endpoints/transcripts.ts';
import { languageName } from '#core/languages.ts';
import { api } from '#web/shared/api/client.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { addressOf, type Screen } from './address.ts';
import { translationsKey } from './queries.ts';
import type { DocumentSession } from './session/session.ts';
import { DeleteDialog, TranslateDialog } from './translation-dialogs.tsx';

interface TranslationMenuProps {
  choice: DocumentChoice;
  session: DocumentSession;
  screen: Screen;
}

/** Shows nothing where there is neither a translation nor a way to make one. */
export function TranslationMenu({ choice, session, screen }: TranslationMenuProps): ReactNode {
  const { id, translation } = choice;
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'translate' | 'delete'>();
  const { data, refetch } = useQuery({
    queryKey: translationsKey(id),
    queryFn: ({ signal }) => api('listTranslations', { id }, { signal }),
  });
  if (!data || data.available.length + data.translations.length === 0) return null;

  const close = (): void => setDialog(undefined);
  async function show(language?: string): Promise<void> {
    close();
    await navigate(addressOf(screen, { id, translation: language }));
    await refetch();
  }

  const documents = [undefined, ...data.translations];
  const options = documents.map((code, value) => ({
    value,
    label: code ? languageName(code) : 'Original',
  }));
  const idleLabel = data.translations.length > 0 ? 'Original' : 'Translate';
  const trigger = (
    <Button icon={<Languages className="text-muted" />}>
      <span className="max-sm:sr-only">{translation ? languageName(translation) : idleLabel}</span>
      <ChevronDown className="text-muted max-sm:hidden" />
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuChoice
          options={options}
          value={documents.indexOf(translation)}
          onChange={(index) => void show(documents[index])}
        />
        <MenuSeparator />
        {data.available.length > 0 && (
          <MenuItem onSelect={() => setDialog('translate')}>
            <Plus className="text-muted" />
            New translation…
          </MenuItem>
        )}
        {translation && (
          <MenuItem destructive onSelect={() => setDialog('delete')}>
            <Trash2 />
            Delete this translation…
          </MenuItem>
        )}
      </Menu>
      {dialog === 'translate' && (
        <TranslateDialog
          id={id}
          session={session}
          available={data.available}
          onDone={show}
          onClose={close}
        />
      )}
      {dialog === 'delete' && translation && (
        <DeleteDialog id={id} language={translation} onDone={show} onClose={close} />
      )}
    </>
  );
}
