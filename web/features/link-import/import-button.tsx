import { Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Place } from '#web/product/uploads/option-fields.tsx';
import { Button } from '#web/shared/ui/button.tsx';
import { ImportDialog } from './import-dialog.tsx';

export function ImportButton(place: Place): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={<Link2 />} onClick={() => setOpen(true)}>
        From a link
      </Button>
      {isOpen && <ImportDialog place={place} onClose={() => setOpen(false)} />}
    </>
  );
}
