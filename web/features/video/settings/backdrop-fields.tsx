import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Request } from '#core/api/contract.ts';
import type { Backdrop } from '#core/clips/clip.ts';
import { clipsKey } from '#web/product/clips/use-studio.ts';
import { api } from '#web/shared/api/client.ts';
import { base64Of, redraw } from '#web/shared/lib/images.ts';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { FileField } from '#web/shared/ui/file-field.tsx';
import { ColourField } from '#web/shared/ui/inline-fields.tsx';

const MAX_WIDTH = 1920;

interface BackdropFieldsProps {
  fileId: string;
  backdrop: Backdrop;
  hasImage: boolean;
  onChange: (backdrop: Backdrop) => void;
}

export function BackdropFields({
  fileId,
  backdrop,
  hasImage,
  onChange,
}: BackdropFieldsProps): ReactNode {
  const queries = useQueryClient();
  const upload = useMutation({
    async mutationFn(file: File) {
      const image = await redraw(file, MAX_WIDTH);
      const contentType = image.type as Request<'setBackdrop'>['contentType'];
      await api('setBackdrop', { id: fileId, contentType, base64: await base64Of(image) });
      await queries.invalidateQueries({ queryKey: clipsKey(fileId) });
    },
    onSuccess: () => onChange({ ...backdrop, usesImage: true }),
    meta: { failure: 'Failed to add the image' },
  });
  return (
    <>
      {!backdrop.usesImage && (
        <ColourField
          label="Backdrop"
          value={backdrop.colour}
          onChange={(colour) => onChange({ ...backdrop, colour })}
        />
      )}
      {hasImage && (
        <CheckField
          label="Use the image"
          checked={backdrop.usesImage}
          onChange={(usesImage) => onChange({ ...backdrop, usesImage })}
        />
      )}
      <div>
        <p className="mb-1.5 text-xs text-muted">
          {hasImage ? 'Another image, for all of this file’s clips' : 'Or an image'}
        </p>
        <FileField
          label="Backdrop image"
          accept="image/*"
          onChange={(file) => file && upload.mutate(file)}
        />
      </div>
    </>
  );
}
