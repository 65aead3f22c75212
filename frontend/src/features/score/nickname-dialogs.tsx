import { nicknameSchema } from '@scamsieve/contracts/score/score';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../shared/api/use-action.ts';
import { Form } from '../../shared/forms/form.tsx';
import { useForm } from '../../shared/forms/use-form.ts';
import { useToast } from '../../shared/toasts/toast-slice.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { TextField } from '../../shared/ui/field.tsx';
import { useBarNicknameMutation, useJoinLeaderboardMutation, useLeaveLeaderboardMutation } from './api.ts';

export function NicknameDialog({ current, onClose }: { current?: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['score', 'translation']);
  const toast = useToast();
  const act = useAction();
  const [join] = useJoinLeaderboardMutation();
  const [leave] = useLeaveLeaderboardMutation();
  const form = useForm({
    initialValues: { nickname: current ?? '' },
    schema: nicknameSchema,
    async onSubmit(values) {
      await join(values).unwrap();
      onClose();
      toast({ title: t('board.joined') });
    },
  });

  function leaveBoard(): void {
    onClose();
    act(leave(undefined).unwrap(), t('board.left'));
  }

  return (
    <Dialog title={t('board.choose')} text={t('board.public')} onClose={onClose}>
      <Form form={form} submitLabel={t('translation:form.save')} onCancel={onClose}>
        <TextField label={t('board.nickname')} dir="auto" autoComplete="off" {...form.field('nickname')} />
      </Form>
      {current && (
        <Button variant="link" onClick={leaveBoard}>
          {t('board.leave')}
        </Button>
      )}
    </Dialog>
  );
}

export function BarDialog({ nickname, onClose }: { nickname: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('score');
  const [bar] = useBarNicknameMutation();
  const form = useForm({ initialValues: {}, onSubmit: () => bar({ nickname }).unwrap().then(onClose) });
  return (
    <Dialog title={nickname} text={t('board.barText')} onClose={onClose}>
      <Form form={form} destructive submitLabel={t('board.bar')} onCancel={onClose} />
    </Dialog>
  );
}
