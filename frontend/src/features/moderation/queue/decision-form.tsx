import { decisionSchema, type CampaignDetail, type Decision } from '@scamsieve/contracts/reports/moderation';
import { MAX_NOTE_LENGTH } from '@scamsieve/contracts/reports/report';
import { parse } from '@scamsieve/contracts/parse';
import { SCAM_KINDS } from '@scamsieve/contracts/scan/vocabulary';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Checkbox, RadioCards } from '../../../shared/ui/choices.tsx';
import { SelectField, TextAreaField, TextField } from '../../../shared/ui/field.tsx';
import { SmallPrint } from '../../../shared/ui/stack.tsx';
import { useDecideCampaignMutation } from '../api.ts';
import { ItemTicks } from './item-ticks.tsx';

const DECISIONS = ['confirmed', 'rejected'] as const;

export function DecisionForm({ campaign, onClose }: { campaign: CampaignDetail; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['moderation', 'translation']);
  const toast = useToast();
  const [decide] = useDecideCampaignMutation();
  const { id, content, items, textListable, textListed, expiresAt, scamKind } = campaign;
  const [ticked, setTicked] = useState(items.flatMap(({ value, listed }) => (listed ? value : [])));
  const [status, setStatus] = useState<Decision['status']>('confirmed');
  const published = (campaign.publishedText ?? content).slice(0, MAX_NOTE_LENGTH);
  const isConfirming = status === 'confirmed';
  const form = useForm({
    initialValues: {
      // A standing listing keeps the choice that was made for it.
      listText: textListable && (textListed || !expiresAt),
      publishedText: published,
      scamKind: scamKind ?? '',
      days: String(decisionSchema.getDefault().days),
    },
    schema: isConfirming ? decisionSchema.omit(['status']) : undefined,
    async onSubmit(values) {
      const publishedText = values.publishedText === published ? undefined : values.publishedText;
      await decide({
        id,
        ...parse(decisionSchema, { status, ...(isConfirming && { ...values, publishedText, items: ticked }) }),
      }).unwrap();
      onClose();
      toast({ title: t(`queue.statuses.${status}`), text: t(`queue.meaning.${status}`) });
    },
  });
  // The server reads a blank text as no change, which would publish what the moderator meant to remove.
  const isBlank = isConfirming && form.values.listText && form.values.publishedText.trim() === '';
  const listsNothing = isConfirming && ticked.length === 0 && !form.values.listText;

  return (
    <Form
      form={form}
      submitLabel={t(`queue.decide.${status}`)}
      submitDisabled={listsNothing || isBlank}
      destructive={!isConfirming}
      onCancel={onClose}
    >
      <RadioCards
        label={t('decision')}
        name="status"
        value={status}
        choices={DECISIONS.map((value) => ({
          value,
          label: t(`queue.decide.${value}`),
          text: t(`queue.meaning.${value}`),
        }))}
        onChange={({ target }) => setStatus(target.value as Decision['status'])}
      />
      {isConfirming && (
        <>
          <ItemTicks items={items} ticked={ticked} onChange={setTicked} />
          <div>
            <Checkbox label={t('queue.listText')} disabled={!textListable} {...form.checkbox('listText')} />
            <SmallPrint>{t(textListable ? 'queue.listTextHint' : 'queue.tooShort')}</SmallPrint>
          </div>
          {form.values.listText && (
            <TextAreaField
              label={t('queue.published')}
              hint={t('queue.publishedHint')}
              rows={4}
              dir="auto"
              maxLength={MAX_NOTE_LENGTH}
              {...form.field('publishedText')}
              {...(isBlank && { error: t('translation:form.required') })}
            />
          )}
          <SelectField label={t('translation:result.scamKind')} {...form.field('scamKind')}>
            <option value="">{t('translation:scanner.noCountry')}</option>
            {SCAM_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {t(`translation:scamKinds.${kind}`)}
              </option>
            ))}
          </SelectField>
          <TextField label={t('queue.days')} inputMode="numeric" {...form.field('days')} />
          {listsNothing && <SmallPrint>{t('queue.tickOne')}</SmallPrint>}
        </>
      )}
    </Form>
  );
}
