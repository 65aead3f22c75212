export const MAX_LABEL_LENGTH = 30;
export const MAX_LABELS_PER_SCAN = 5;
export const MAX_LABELS = 50;
export const MAX_OWN_ENTRIES = 500;

/** Whether the owner's own allow or block list had a say in a verdict, which then holds for nobody else. */
export const isOwnListSignal = (id: string): boolean => id.startsWith('list.own_');
