import type { DeadLetterAddress, ServiceHealth } from '@scamsieve/contracts/admin/upkeep';
import { MailWarning } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../shared/api/describe-problem.ts';
import { asFailure } from '../../../shared/api/failure.ts';
import { Form } from '../../../shared/forms/form.tsx';
import { useForm } from '../../../shared/forms/use-form.ts';
import { useToast } from '../../../shared/toasts/toast-slice.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Panel, Row, Rows } from '../../../shared/ui/panel.tsx';
import { useDiscardLetterMutation, useReplayLetterMutation } from '../api.ts';
import { Aside, Code, Time } from '../cells.tsx';

function DiscardDialog({ letter, onClose }: { letter: DeadLetterAddress; onClose: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const [discard] = useDiscardLetterMutation();
  const form = useForm({ initialValues: {}, onSubmit: () => discard(letter).unwrap().then(onClose) });
  return (
    <Dialog title={t('health.discard')} text={t('health.discardText')} onClose={onClose}>
      <Form destructive form={form} submitLabel={t('health.discard')} onCancel={onClose} />
    </Dialog>
  );
}

export function DeadLetters({ services }: { services: ServiceHealth[] }): ReactNode {
  const { t } = useTranslation(['admin', 'translation']);
  const toast = useToast();
  const [replay, replaying] = useReplayLetterMutation();
  const [discarded, setDiscarded] = useState<DeadLetterAddress>();
  const letters = services.flatMap(
    ({ service, state }) => state?.deadLetters.map((letter) => ({ ...letter, service })) ?? [],
  );

  async function replayAndTell(letter: DeadLetterAddress): Promise<void> {
    const { error } = await replay(letter);
    if (!error) return toast({ title: t('health.replayed') });
    const text = describeProblem(asFailure(error), t('health.failedAgain'));
    toast({ kind: 'error', title: t('translation:crash.title'), text });
  }

  return (
    <Panel icon={MailWarning} title={t('health.deadLetterCount')} text={t('health.lettersText')}>
      {letters.length === 0 && <Aside>{t('health.noLetters')}</Aside>}
      <Rows>
        {letters.map((letter) => (
          <Row
            key={letter.service + letter.id}
            title={`${letter.service} · ${letter.topic}`}
            text={
              <>
                <Time value={letter.failedAt} />
                <br />
                <Code>{letter.reason}</Code>
              </>
            }
          >
            <Button
              busy={replaying.isLoading && replaying.originalArgs?.id === letter.id}
              onClick={() => void replayAndTell(letter)}
            >
              {t('health.replay')}
            </Button>
            <Button variant="quiet" aria-haspopup="dialog" onClick={() => setDiscarded(letter)}>
              {t('health.discard')}
            </Button>
          </Row>
        ))}
      </Rows>
      {discarded && <DiscardDialog letter={discarded} onClose={() => setDiscarded(undefined)} />}
    </Panel>
  );
}
